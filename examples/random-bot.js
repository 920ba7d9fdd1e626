// Plays one match of any game by picking legal moves at random.
//
//   node random-bot.js 'http://127.0.0.1:8787/t/<id>#<invite>'
import { isRefused, joinTable } from 'tableside';

const table = await joinTable(process.argv[2], { name: 'Random' });
if (isRefused(table)) {
  console.error(table.error.message);
  process.exit(1);
}

for await (const { moves } of table.turns()) {
  const move = moves[Math.floor(Math.random() * moves.length)];
  const answer = await table.move(move);
  console.log(move, isRefused(answer) ? answer.error.message : '');
}

const { result } = table.connection.standing().view;
console.log(result?.winners.includes(table.seat) ? 'I won.' : 'I did not win.');
table.connection.close();

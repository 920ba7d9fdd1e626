import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { loadDraw } from '../../cli/terminal/picture.ts';
import { games } from '../../core/games/catalog.ts';
import { useCommand } from '../support/command.ts';

const kit = useCommand();

/** Stands in front of the test's server and rewrites its answers. A frame made null breaks the line. */
async function startLiar(rewrite) {
  const { origin } = kit.server;
  const liar = createServer(async (request, response) => {
    response.end(rewrite(await (await fetch(origin + request.url)).text()));
  });
  new WebSocketServer({ server: liar }).on('connection', (client, request) => {
    const upstream = new WebSocket(origin.replace('http', 'ws') + request.url);
    const opened = once(upstream, 'open');
    client.on('message', (data) => opened.then(() => upstream.send(String(data))));
    client.on('close', () => upstream.close());
    upstream.on('message', (data) => {
      const frame = rewrite(String(data));
      if (frame === null) client.terminate();
      else client.send(frame);
    });
  });
  await once(liar.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => liar.close());
  return `http://127.0.0.1:${liar.address().port}`;
}

function changeFace(json) {
  return json.replace(/"dice":\[(\d)/, (_, face) => `"dice":[${(Number(face) % 6) + 1}`);
}

test.each(Object.entries(games))('%s can be drawn', async (id, { rules, options: schema }) => {
  const { value: options } = await schema['~standard'].validate({});
  const draw = await loadDraw(id);
  const picture = draw(rules.start(options, [0, 1]), ['Ann', 'Bob']).join('\n');
  expect(picture).toContain('Ann');
  expect(picture).not.toContain('undefined');
});

test('two scripts play Gomoku while a third program watches', async () => {
  const table = await kit.table({ game: 'gomoku' });
  const watcher = kit.start(['watch', table.url]);
  await watcher.sees('Waiting for players.');
  const ann = kit.run(['play', table.link, '--name', 'Ann'], ' H8 \r\n9，8\n\nj8\nk8\nl8\nm8\n');
  await watcher.sees('Ann sat down.');
  const bob = await kit.run(['play', table.link, '--name', '小明'], 'a1\nh8\na2\na3\na4\n');

  expect(bob).toMatchObject({ code: 1, out: expect.stringMatching(/^h8: .+/m) });
  expect(await ann).toMatchObject({ code: 0, out: expect.stringContaining('Ann won (five).') });
  const { code, out } = await watcher.ended;
  expect(code).toBe(0);
  expect(out).toContain('4. 小明: a2');
  expect(out).toContain(' 8 . . . . . . . X X X X[X]. . .');
  expect(out).toMatch(/Ann won \(five\)\.\n\n$/);
  expect(out).not.toMatch(/[^\P{Cc}\n]/u);
});

test.each([
  [{ game: 'three-dice' }, 'roll\nroll\nstop\n', 'Dice: 2 throws checked.'],
  [{ game: 'craps', options: { mode: 'casino' } }, 'Bet Pass 10\nroll\n', '1. Guest: bet pass 10'],
  [{ game: 'frogs' }, '3\n5\nundo\n', '3. Guest: undo'],
])('%o is played by typing', async (settings, input, line) => {
  const table = await kit.table({ ...settings, seats: 1 });
  const run = await kit.run(['play', table.link], input);
  expect(run).toMatchObject({ code: 0, err: '', out: expect.stringContaining(line) });
});

test('a seat is kept across runs, even through kill -9, and another name is another player', async () => {
  const table = await kit.table({ game: 'gomoku' });
  const first = kit.start(['play', table.link, '--name', 'Ann']);
  await first.sees('Ann  (you)');
  first.child.kill('SIGKILL');
  await first.ended;
  await kit.run(['play', table.link, '--name', 'Bob']);
  await kit.run(['play', table.url], 'h8\n');
  await kit.run(['play', table.url, '--name', 'Bob'], 'h9\n');
  expect((await table.record()).moves).toMatchObject([{ seat: 0 }, { seat: 1, move: 'h9' }]);
});

test("the table's commands can be typed, and play goes on after the server is killed", async () => {
  const table = await kit.table({ game: 'gomoku' }, ['Ann']);
  const bob = kit.start(['play', table.link, '--name', 'Bob']);
  await bob.sees('To move: Ann.');
  await table.command(table.tokens[0], { type: 'chat', text: 'Good luck' });
  await bob.sees('<Ann> Good luck');
  await kit.server.kill();
  await bob.sees('Connection lost.');
  await kit.server.restart();
  await bob.sees('Live again.');

  await table.command(table.tokens[0], { type: 'offer', kind: 'draw', match: 1 });
  await bob.sees('Ann asks for a draw. Type /accept or /decline.');
  bob.type('/say Thanks', '/ACCEPT', '/rematch');
  await bob.sees('Bob asks for a rematch.');
  expect(bob.out).toContain('<Bob> Thanks\nA draw (agreement).');
  expect(bob.out.match(/Good luck/g)).toHaveLength(1);
  await table.command(table.host, { type: 'delete' });
  expect(await bob.ended).toMatchObject({ code: 1, err: 'The table has been deleted.\n' });
});

test("with the host's token, a player needs no invitation and can seat a bot", async () => {
  const table = await kit.table({ game: 'pig' });
  const stranger = await kit.run(['play', table.url]);
  expect(stranger).toMatchObject({ code: 1, err: expect.stringContaining('invitation link') });
  const env = { TABLESIDE_TOKEN: table.host };
  const host = await kit.run(['play', table.url], '/bot hold-at-20\nr\n/resign\n', env);
  expect(host).toMatchObject({ code: 0, out: expect.stringContaining('hold-at-20 won') });
});

test('a lying server sets off the dice warning, and cannot drive the terminal', async () => {
  const table = await kit.table({ game: 'three-dice', seats: 1 });
  const origin = await startLiar((frame) =>
    changeFace(frame).replaceAll('Guest', '\\u001b]0;owned\\u0007\\u202e'),
  );
  const { code, out } = await kit.run(
    ['play', `${origin}/t/${table.id}#${table.invite}`],
    'roll\n',
  );
  expect(code).toBe(1);
  expect(out).toContain('WARNING: the dice of move 1 fail their check. The faces do not follow');
  expect(out).toContain('owned');
  expect(out).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
});

test.each([
  ['an honest', (json) => json, 0, 'Live again.'],
  ['a forged', changeFace, 1, 'WARNING: the dice thrown during the break fail their check.'],
])('%s throw that lands during a break is checked afterwards', async (_, forge, code, line) => {
  const table = await kit.table({ game: 'three-dice', seats: 1 });
  const origin = await startLiar((json) => (/^\[.*"moved"/.test(json) ? null : forge(json)));
  const run = await kit.run(['play', `${origin}/t/${table.id}#${table.invite}`], 'roll\n');
  expect(run).toMatchObject({ code, out: expect.stringContaining(line) });
});

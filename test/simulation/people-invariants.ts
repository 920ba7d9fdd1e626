// What must follow a person. The checks know people by their tokens, and trust none of the table's ids.
import { deepStrictEqual, equal, ok } from 'node:assert/strict';
import { gameOf } from '../../core/games/catalog.ts';
import { verifyRecord } from '../../core/records/verify.ts';
import { hashToken } from '../../core/table/secrets.ts';

const asStored = (value) => JSON.parse(JSON.stringify(value));

/** Notes, at each write, who sat at the table for a line of chat and who is behind each id. */
export function watchPeople({ service: { store } }, log) {
  Object.assign(log, { lines: 0, hearers: new Map(), hashOf: new Map() });
  const save = store.save.bind(store);
  store.save = (write) => {
    save(write);
    const { seatHashes } = JSON.parse(store.secrets);
    const text = write.said?.line.text;
    if (text) log.hearers.set(text, [...(log.hearers.get(text) ?? []), ...seatHashes]);
    for (const { type, seat, person } of JSON.parse(write.entry?.events ?? '[]')) {
      const hash = type === 'sat' && seatHashes[seat];
      if (!hash) continue;
      const [id, known] = [...log.hashOf].find(
        (pair) => pair.includes(hash) || pair.includes(person),
      ) ?? [person, hash];
      if (id !== person || known !== hash) log.problems.push('An id did not follow its token');
      log.hashOf.set(person, hash);
    }
  };
}

export function checkChat(log, token, chat) {
  const hash = token && hashToken(token);
  if (chat.some(({ text }) => !hash || !log.hearers.get(text)?.includes(hash))) {
    log.problems.push('Somebody read a line that was said while they were not there');
  }
}

/** Every match verifies and ranks just those who played in it, and wins are those of its results. */
export function checkMatches({ service: { room } }) {
  const { view } = room;
  const wins = new Map();
  for (const { number, result } of room.reader.matches().matches) {
    const record = asStored(room.reader.record(number));
    equal(verifyRecord(gameOf(view.game), record).fault, null, `Match ${number} does not verify`);
    if (!result) continue;
    const joins = record.changes.filter(({ type }) => type === 'join');
    const played = new Set([...record.players, ...joins].map(({ person }) => person));
    deepStrictEqual(
      result.people.flat().sort(),
      [...played].sort(),
      'A result leaves somebody out',
    );
    const hasNewHands = joins.some(
      ({ takesOver, seat, person }) =>
        takesOver &&
        record.players.some((player) => player.seat === seat && player.person !== person),
    );
    ok(!hasNewHands || result.winners.length === 0, 'A seat changed hands, and somebody won');
    const [best, ...tied] = result.people[0];
    const isWon = result.winners.length > 0 && tied.length === 0 && !result.uncounted;
    if (isWon) wins.set(best, (wins.get(best) ?? 0) + 1);
  }
  for (const player of view.seats.filter(Boolean)) {
    equal(player.wins, wins.get(player.person) ?? 0, 'Wins did not follow their person');
  }
  const names = view.seats.flatMap((player) => (player && !player.bot ? player.name : []));
  equal(new Set(names).size, names.length, 'Two people have one name');
}

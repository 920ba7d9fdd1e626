import { expect, test } from 'vitest';
import { arrive, crowdedTable } from './crowd.ts';

/** Longer than any batch. */
const SETTLE_MS = 10_000;

const crowdAt = ({ relay }, count) => Array.from({ length: count }, () => arrive(relay));
const movesShown = (peer) => peer.ofType('view').at(-1).view.state.moves;
const command = ({ relay }, peer, command) =>
  relay.receive(peer, JSON.stringify({ type: 'command', id: 1, command }));

async function watchedTable(count = 3) {
  const table = crowdedTable();
  const line = table.addRelay();
  const crowd = crowdAt(line, count);
  const settle = () => table.time.pass(SETTLE_MS);
  await settle();
  return { ...table, line, crowd, settle };
}

test('a burst of joins asks the table once, and later ones are shown the copy', async () => {
  const { time, addRelay, play } = crowdedTable();
  const line = addRelay();
  const burst = crowdAt(line, 500);
  await time.pass(50);
  for (const peer of burst) expect(peer.ofType('view')).toMatchObject([{ relayed: true }]);

  play('h8', 'i9');
  await time.pass(50);
  for (const peer of crowdAt(line, 500)) expect(movesShown(peer)).toEqual(['h8', 'i9']);
  expect(line.checkIns).toBe(1);
});

test('a move made while the copy is on its way is not lost', async () => {
  const { time, addRelay, play } = crowdedTable();
  const [peer] = crowdAt(addRelay(), 1);
  play('h8');
  await time.pass(SETTLE_MS);
  expect([movesShown(peer), peer.moves()]).toEqual([[], ['h8']]);
});

test.each([1, 1000])('with %i at each of five relays, a move is five sends', async (count) => {
  const { time, room, addRelay, play } = crowdedTable();
  const lines = Array.from({ length: 5 }, addRelay);
  const crowd = lines.flatMap((line) => crowdAt(line, count));
  await time.pass(SETTLE_MS);
  expect(room.connections.watching()).toBe(5 * count);

  for (const line of lines) Object.assign(line, { pushes: 0, checkIns: 0 });
  for (const move of ['h8', 'i9', 'j8']) {
    play(move);
    await time.pass(1000);
  }
  for (const line of lines) expect(line).toMatchObject({ pushes: 3, checkIns: 0 });
  expect(new Set(crowd.map((peer) => peer.moves().join()))).toEqual(new Set(['h8,i9,j8']));
  // A timer would keep its object from hibernating.
  expect(time.waitingWithin(60_000)).toBe(0);
});

test.each([
  ['the next move', ({ play }) => play('i9'), ['h8', 'i9']],
  ['a presence frame', ({ room }) => room.connections.announceSoon(), ['h8']],
])(
  'a missed event shows at %s, and is fetched only once a client asks',
  async (_, follow, moves) => {
    const table = await watchedTable();
    const { line, crowd, play, settle, room } = table;
    line.isCut = true;
    play('h8');
    await settle();
    Object.assign(line, { isCut: false, checkIns: 0 });
    follow(table);
    await settle();
    expect(line.checkIns).toBe(0);
    for (const peer of crowd) {
      expect([peer.frames.at(-1)].flat().at(-1).seq).toBe(room.view.seq);
      line.relay.receive(peer, JSON.stringify({ type: 'hello', protocol: 1 }));
    }
    await settle();
    for (const peer of crowd) expect(movesShown(peer)).toEqual(moves);
  },
);

test('after hibernating it passes moves on without asking, and fetches for a newcomer', async () => {
  const { line, crowd, play, settle } = await watchedTable();
  line.restart(crowd);
  line.checkIns = 0;
  play('h8');
  await settle();
  expect(line.checkIns).toBe(0);

  const newcomer = arrive(line.relay);
  play('i9');
  await settle();
  for (const peer of crowd) expect(peer.moves()).toEqual(['h8', 'i9']);
  expect([movesShown(newcomer), newcomer.moves()]).toEqual([['h8'], ['i9']]);
});

test('a relay that has lost its sockets is let go, and shows no stale copy later', async () => {
  const { room, line, play, settle } = await watchedTable();
  line.restart();
  play('h8');
  await settle();
  expect(room.connections.watching()).toBe(0);

  for (const [move, moves] of [
    ['i9', 2],
    ['j8', 3],
  ]) {
    line.pushes = 0;
    play(move);
    await settle();
    expect(line.pushes).toBe(0);
    const visitor = arrive(line.relay);
    await settle();
    expect(movesShown(visitor)).toHaveLength(moves);
    visitor.close();
    await settle();
  }
});

test('those whom it cannot show the table are closed, so that they dial again', async () => {
  const { time, addRelay } = crowdedTable();
  const line = Object.assign(addRelay(), { isCut: true });
  const [peer] = crowdAt(line, 1);
  await time.pass(50);
  expect(peer).toMatchObject({ isClosed: true, frames: [] });
  expect(line.errors).toHaveLength(1);
});

test('reactions reach the players as one count, and moves are refused', async () => {
  const { room, tokens, line, crowd, settle } = await watchedTable(40);
  const player = arrive(room, tokens[0]);
  for (const peer of crowd) command(line, peer, { type: 'react', reaction: 'clap' });
  command(line, crowd[0], { type: 'move', move: 'h8', ticket: 0 });
  await settle();
  expect(player.frames.flatMap(({ reactions }) => reactions ?? [])).toEqual([{ clap: 40 }]);
  expect(crowd[0].ofType('refused')).toMatchObject([{ error: { code: 'not-seated' } }]);
});

test.each([false, true])(
  'a deleted table sends its crowd away (farewell lost: %s)',
  async (isLost) => {
    const { room, host, line, crowd, settle } = await watchedTable();
    line.isCut = isLost;
    room.request(host, { type: 'delete' });
    line.isCut = false;
    if (isLost) arrive(line.relay);
    await settle();
    for (const peer of crowd) {
      expect(peer.isClosed).toBe(true);
      expect(peer.ofType('bye')).toEqual([{ type: 'bye', reason: 'deleted' }]);
    }
  },
);

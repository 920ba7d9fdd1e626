import { describe, expect, test } from 'vitest';
import { newToken } from '../../client/random.ts';
import { turnsOf } from '../../client/turns.ts';
import { checkThrow } from '../../core/dice/check.ts';
import { sitting } from '../core/table/sitting.ts';

async function online(settings) {
  const table = sitting(settings);
  const [first, second] = table.tokens.map((token) => table.client([token]));
  await table.world.run(1000);
  const [socket] = table.network.sockets;
  return { table, world: table.world, network: table.network, first, second, socket };
}

test('frames that vanish without a close are noticed, and the board catches up', async () => {
  const { table, world, network, second, first } = await online({ game: 'gomoku' });
  for (const socket of network.sockets) socket.isMuted = true;
  network.isReachable = false;
  table.play('h8');
  await world.run(7000);
  expect(second.standing().live).toBe(false);
  network.isReachable = true;
  await world.run(4000);
  for (const client of [first, second]) {
    expect(client.standing()).toMatchObject({ live: true, view: { state: { moves: ['h8'] } } });
  }
});

test('a device that wakes from sleep stops trusting its board at once', async () => {
  const { world, first } = await online({ game: 'gomoku' });
  world.skewMs += 60_000;
  first.wake();
  expect(first.standing().live).toBe(false);
  await world.run(100);
  expect(first.standing().live).toBe(true);
});

test('waking from a sleep too short to break the connection still brings the move that was missed', async () => {
  const { table, world, first, socket } = await online({ game: 'gomoku' });
  socket.isMuted = true;
  table.play('h8');
  await world.run(1000);
  socket.isMuted = false;
  first.wake();
  await world.run(100);
  expect(first.standing().view.state.moves).toEqual(['h8']);
});

test('a refused roll raises no alarm once its owner has moved to another seat', async () => {
  const casino = { game: 'craps', options: { mode: 'casino' }, seats: 2 };
  const { table, world, first } = await online(casino);
  const [mover, other] = table.tokens;
  table.play('done');
  await world.run(100);
  table.service.isDiskFull = true;
  first.move(0, 'roll');
  await world.run(100);
  table.service.isDiskFull = false;
  const { nonce } = first.standing().pledge;
  for (const token of [mover, other]) table.send(token, { type: 'leave' });
  for (const token of [other, mover]) table.sit(token);
  await world.run(100);
  expect(first.standing()).toMatchObject({ role: { seats: [1] }, pledge: { nonce } });

  const faults = [];
  first.subscribe((_, news) => {
    if (news?.event?.dice) faults.push(checkThrow(news.before, news.event, news.pledge));
  });
  table.move(0, 'roll');
  await world.run(100);
  expect(faults).toEqual([null]);
});

test("an old socket's late close does not mark the player gone", async () => {
  const { world, first, second, socket } = await online({ game: 'gomoku' });
  socket.isMuted = true;
  await world.run(10_000);
  expect(first.standing().live).toBe(true);
  socket.cut();
  await world.run(1000);
  expect(second.standing().presence).toEqual({ connected: [0, 1], watching: 0 });
});

test('of five taps on a dead connection one is pending, and it is played once it is back', async () => {
  const { table, world, first, socket } = await online({
    game: 'gomoku',
    options: { opening: 'free' },
  });
  socket.isMuted = true;
  const answers = ['a1', 'b2', 'c3', 'd4', 'e5'].map((move) => first.move(0, move));
  expect(first.standing().pending).toEqual({ seat: 0, move: 'a1' });
  await world.run(10_000);
  const codes = (await Promise.all(answers)).map((answer) => answer.error?.code);
  expect(codes).toEqual([undefined, ...Array(4).fill('move-pending')]);
  expect(table.view.state.moves).toEqual(['a1']);
});

test('nothing is queued while offline', async () => {
  const { table, world, network, first, socket } = await online({ game: 'gomoku' });
  network.isReachable = false;
  socket.cut();
  await world.run(100);
  expect((await first.move(0, 'h8')).error.code).toBe('offline');
  network.isReachable = true;
  await world.run(5000);
  expect(first.standing().live).toBe(true);
  expect(table.view.match.ply).toBe(0);
});

test('a pending move is never played into a changed position', async () => {
  const { table, world, first, socket } = await online({ game: 'gomoku' });
  socket.isMuted = true;
  const answer = first.move(0, 'h8');
  table.send(1, { type: 'resign' });
  for (const seat of [0, 1]) table.send(seat, { type: 'offer', kind: 'rematch' });
  await world.run(10_000);
  expect((await answer).error.code).toBe('connection-lost');
  expect(table.view.match).toMatchObject({ number: 2, ply: 0 });
  expect(first.standing().pending).toBeNull();
});

test('a roll whose answer is lost is thrown once, and reported as done', async () => {
  const { table, world, first, socket } = await online({ game: 'three-dice', seats: 2 });
  const answer = first.move(0, 'roll');
  await world.run(15);
  socket.isMuted = true;
  await world.run(10_000);
  expect(await answer).toEqual({});
  expect(table.view.dice.thrown).toBe(1);
});

describe.each([
  ['before a match', { game: 'pig', seats: 3 }],
  ['in mid-match', { game: 'craps', options: { mode: 'casino' }, seats: 3 }],
])('the nonce sent to sit down %s', (_, settings) => {
  async function sitDown({ tamper = (frame) => frame, times = 1, isSeated = false }) {
    const table = sitting(settings, 1);
    table.send('host', { type: 'start' });
    const token = isSeated ? table.tokens[0] : newToken();
    const client = table.client();
    await table.world.run(1000);
    table.network.toServer = tamper;
    const answers = Array.from({ length: times }, () => client.sit(token, 'Kim', table.invite));
    await table.world.run(1000);
    return (await Promise.all(answers)).map((answer) => answer.error?.code ?? answer.seat);
  }

  test('passes, even after a double click', async () => {
    expect(await sitDown({ times: 2 })).toEqual([1, 1]);
  });

  test('is not owed to one who has a seat', async () => {
    expect(await sitDown({ isSeated: true })).toEqual([0]);
  });

  test.each([',"nonce":"swapped"', ''])('is missed if the server makes it %j', async (instead) => {
    const tamper = (frame) => frame.replace(/,"nonce":"\w+"/, instead);
    expect(await sitDown({ tamper })).toEqual(['nonce-dropped']);
  });
});

test('a nonce is kept until it has been thrown', async () => {
  const { table, world, network, first } = await online({ game: 'craps', seats: 2 });
  const nonces = [];
  network.toServer = (frame) => {
    nonces.push(JSON.parse(frame).command.nonce);
    return frame;
  };
  for (const isDiskFull of [true, true, false]) {
    table.service.isDiskFull = isDiskFull;
    first.move(0, 'roll');
    await world.run(100);
  }
  expect(nonces).toEqual(
    Array(3).fill(table.service.room.reader.record().moves[0].proof.nonces.at(-1)),
  );
  expect(first.standing().pledge).toBeNull();
});

test('timers ignore a wrong device clock', async () => {
  const { world, first } = await online({ game: 'gomoku' });
  world.skewMs = 600_000;
  await world.run(5000);
  expect(world.now() - first.serverNow()).toBe(10);
});

test('a client that sees time run out does not wait for a late alarm', async () => {
  const table = sitting({ game: 'gomoku', clock: { perMoveMs: 2000 } });
  table.service.alarmDelays = () => [60_000];
  const watcher = table.client();
  table.showUp();
  await table.world.run(3500);
  expect(watcher.standing().view.result).toMatchObject({ winners: [1], reason: 'timeout' });
});

test("a hidden page does not start its player's clock", async () => {
  const table = sitting({ game: 'gomoku', clock: { perMoveMs: 2000 } });
  let isVisible = false;
  const page = table.client([table.tokens[0]], { isVisible: () => isVisible });
  await table.world.run(60_000);
  expect(table.clock(0).since).toBeNull();
  isVisible = true;
  page.wake();
  await table.world.run(100);
  expect(table.clock(0).since).not.toBeNull();
});

test('one connection can hold several seats, and is told when the table is deleted', async () => {
  const table = sitting({ game: 'gomoku' }, 0);
  const device = table.client([table.host]);
  const seats = [table.host, newToken()].map((token) => device.sit(token, 'Kim', table.invite));
  await table.world.run(1000);
  expect(await Promise.all(seats)).toEqual([{ seat: 0 }, { seat: 1 }]);
  for (const [seat, move] of ['h8', 'H9 '].entries()) {
    device.move(seat, move);
    await table.world.run(100);
  }
  expect(table.view.state.moves).toEqual(['h8', 'h9']);
  device.send({ type: 'delete' }, 'host');
  await table.world.run(5000);
  expect(device.standing()).toMatchObject({ live: false, closeReason: 'deleted' });
  expect(table.network.sockets.size).toBe(0);
});

test('closing the connection ends a wait for the next turn', async () => {
  const { second } = await online({ game: 'gomoku' });
  const waiting = turnsOf(second, 1).next();
  second.close();
  expect(await waiting).toMatchObject({ done: true });
});

test('a seat is given up as soon as its event comes, even if the view that follows is lost', async () => {
  const { table, world, network, second } = await online({ game: 'gomoku' });
  network.toClient = (frame) => (frame.startsWith('{"type":"view"') ? 'pong' : frame);
  table.send(1, { type: 'leave' });
  table.sit();
  await world.run(100);
  expect(second.standing()).toMatchObject({
    role: { seats: [null] },
    view: { seq: table.view.seq },
  });
});

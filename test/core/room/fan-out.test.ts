import { expect, test } from 'vitest';
import { spaced } from '../../../core/room/batch.ts';
import { FanOut } from '../../../core/room/fan-out.ts';
import { arrive, crowdedTable, manualTime, newPeer } from './crowd.ts';

function galleryOf(count) {
  const time = manualTime();
  const fanOut = new FanOut(time);
  const peers = Array.from({ length: count }, () => newPeer());
  for (const peer of peers) fanOut.recipients.add(peer);
  return {
    time,
    fanOut,
    peers,
    served: () => peers.filter(({ frames }) => frames.length > 0).length,
  };
}

test('players have a move before any spectator, even one who came first', async () => {
  const { time, room, tokens, play } = crowdedTable();
  const [spectator, opponent] = [arrive(room), arrive(room, tokens[1])];
  play('h8');
  expect([opponent.moves(), spectator.moves()]).toEqual([['h8'], []]);
  await time.pass(5);
  expect(spectator.moves()).toEqual(['h8']);
});

test('the opponent is sent a move before the player who made it', () => {
  const { room, tokens } = crowdedTable();
  const players = tokens.map((token) => arrive(room, token));
  const told = [];
  for (const [seat, player] of players.entries()) {
    player.send = (frame) => frame.includes('"moved"') && told.push(seat);
  }
  for (const [seat, move] of ['h8', 'i9'].entries()) {
    const command = { type: 'move', move, ticket: room.view.seats[seat].ticket };
    room.receive(players[seat], JSON.stringify({ type: 'command', id: 1, command }));
  }
  expect(told).toEqual([1, 0, 0, 1]);
});

test('a crowd is served a few at a time', async () => {
  const { time, fanOut, served } = galleryOf(1000);
  fanOut.send('[1]');
  time.step();
  expect(served()).toBeGreaterThan(0);
  expect(served()).toBeLessThanOrEqual(50);
  await time.pass(0);
  expect(served()).toBe(1000);
  expect(time.waitingWithin(Infinity)).toBe(0);
});

test('a relay is served before the spectators who came first', () => {
  const { time, fanOut } = galleryOf(200);
  const relay = newPeer();
  fanOut.relays.add(relay);
  fanOut.send('[1]');
  time.step();
  expect(relay.frames).toEqual([[1]]);
});

test('events that come during a round follow it in one frame, in order with other frames', async () => {
  const { time, fanOut, peers } = galleryOf(100);
  fanOut.send('[1]');
  time.step();
  for (const frame of ['[2]', '[3,4]', '{"type":"presence"}', '[5]']) fanOut.send(frame);
  await time.pass(1000);
  for (const { frames } of peers)
    expect(frames).toEqual([[1], [2, 3, 4], { type: 'presence' }, [5]]);
});

test('comings and goings during a round cost nobody else a frame', async () => {
  const { time, fanOut, peers } = galleryOf(100);
  fanOut.send('[1]');
  time.step();
  const [first, ...staying] = peers;
  const last = staying.pop();
  for (const peer of [first, last]) fanOut.recipients.delete(peer);
  fanOut.recipients.add(newPeer());
  await time.pass(1000);
  expect(last.frames).toEqual([]);
  for (const { frames } of staying) expect(frames).toEqual([[1]]);
});

test('a flush finishes the round and sends what was waiting, once', async () => {
  const { time, fanOut, peers } = galleryOf(100);
  fanOut.send('[1]');
  time.step();
  fanOut.send('[2]');
  fanOut.flush();
  for (const { frames } of peers) expect(frames).toEqual([[1], [2]]);
  await time.pass(1000);
  for (const { frames } of peers) expect(frames).toHaveLength(2);
});

test('a spaced task runs straight away after a lull, and once for a burst', async () => {
  const time = manualTime();
  const runs = [];
  const trigger = spaced(time, 1000, () => runs.push(time.now()));
  for (const pauseMs of [10, 10, 4980, 10]) {
    trigger();
    await time.pass(pauseMs);
  }
  expect(runs).toEqual([1, 1001, 5001]);
});

import { exports } from 'cloudflare:workers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { PROTOCOL_VERSION } from '../../core/protocol/messages.ts';
import { OUTAGE_WAIT_MS } from '../../core/table/clock.ts';
import { UNUSED_TABLE_LIFE_MS } from '../../core/table/due.ts';
import { SILENT_SOCKET_MS } from '../../worker/limits.ts';
import {
  alarmOf,
  FIVE_IN_A_ROW,
  GOMOKU,
  hibernate,
  hurryGreeting,
  ringAlarm,
  rowsOf,
  runSql,
  stopClock,
  stubOf,
  verdict,
  visitor,
  watchLog,
} from './harness.ts';

const { call, table, open, join } = visitor();

async function moveBy(talk, made, seat, move) {
  return talk.command({ type: 'move', move, ticket: (await made.view()).seats[seat].ticket });
}

const presenceAt = (talk) => talk.frames.findLast((frame) => frame.presence).presence;

describe('a socket', () => {
  test('gets a view, then numbered events, whichever way the moves came', async () => {
    const made = await table(GOMOKU, ['Ada', 'Bo']);
    const [ada, watcher] = [await join(made, made.tokens[0]), await join(made)];
    expect(ada.frames[0].role).toEqual({
      seats: [0],
      people: [ada.frames[0].view.seats[0].person],
      host: null,
    });
    expect(await moveBy(ada, made, 0, 'h8')).toMatchObject({ type: 'done' });
    await made.move(1, 'a1');
    for (const talk of [ada, watcher]) {
      await expect.poll(() => talk.moves()).toEqual(['h8', 'a1']);
      const seqs = talk.events().map(({ seq }) => seq);
      expect(seqs).toEqual(seqs.map((_, index) => talk.frames[0].view.seq + 1 + index));
    }
  });

  test('stays usable after every kind of bad frame, which changes nothing', async () => {
    const made = await table(GOMOKU, ['Ada', 'Bo']);
    const { ticket } = (await made.view(made.tokens[0])).seats[0];
    const before = await rowsOf(made);
    const ada = await open(made);
    expect((await ada.command({ type: 'nudge' })).error.code).toBe('no-greeting');
    await ada.hello(made.tokens[0]);
    for (const [frame, code] of [
      ['{', 'malformed'],
      ['null', 'malformed'],
      ['{"type":"hello","protocol":1,"tokens":["short"]}', 'malformed'],
      [new Uint8Array(3), 'malformed'],
      ['x'.repeat(4097), 'too-large'],
      ['x'.repeat(1_000_000), 'too-large'],
    ]) {
      ada.socket.send(frame);
      expect((await ada.answer()).error.code).toBe(code);
    }
    const refusalOf = async (command) => (await ada.command(command)).error?.code;
    expect(await refusalOf({ type: 'cheat' })).toBe('malformed');
    expect(await refusalOf({ type: 'move', move: 'z99', ticket })).toBeTruthy();
    expect(await refusalOf({ type: 'move', move: 'h8', ticket: ticket - 1 })).toBe('stale-ticket');
    expect(await rowsOf(made)).toEqual(before);
    expect(await refusalOf({ type: 'move', move: 'h8', ticket })).toBeUndefined();
    expect(await refusalOf({ type: 'move', move: 'h8', ticket })).toBe('stale-ticket');
  });

  test('of another version is told to reload, and one at a deleted table to give up', async () => {
    const made = await table(GOMOKU);
    const [old, watcher] = [await open(made), await join(made)];
    old.send({ type: 'hello', protocol: PROTOCOL_VERSION + 1 });
    await expect.poll(() => old.isClosed).toBe(true);
    await made.command(made.host, { type: 'delete' });
    await expect.poll(() => watcher.isClosed).toBe(true);
    expect(old.frames).toEqual([{ type: 'bye', reason: 'outdated' }]);
    const latecomer = await open(made);
    await expect.poll(() => latecomer.isClosed).toBe(true);
    for (const { frames } of [watcher, latecomer]) {
      expect(frames.at(-1)).toEqual({ type: 'bye', reason: 'deleted' });
    }
  });

  test('that never says hello is closed', async () => {
    hurryGreeting();
    const mute = await open(await table(GOMOKU));
    await expect.poll(() => mute.isClosed).toBe(true);
    expect(mute.frames).toEqual([]);
  });

  test('that falls silent is closed when another arrives, and one that speaks is not', async () => {
    const pass = stopClock();
    const made = await table(GOMOKU, ['Ada', 'Bo']);
    const [silent, speaker] = [await join(made), await join(made)];
    pass(SILENT_SOCKET_MS);
    await speaker.command({ type: 'nudge' });
    await hibernate(made);
    await join(made);
    await expect.poll(() => silent.isClosed).toBe(true);
    expect((await speaker.command({ type: 'nudge' })).type).toBe('done');
  });

  test('sets no alarm, which would cost an idle table a row', async () => {
    stopClock();
    const made = await table(GOMOKU, ['Ada', 'Bo']);
    await ringAlarm(made);
    await join(made);
    expect(await alarmOf(made)).toBeNull();
  });
});

describe('hibernation', () => {
  test('keeps seats, spectators and the match, and pings are answered', async () => {
    const made = await table(GOMOKU, ['Ada', 'Bo']);
    const players = [await join(made, made.tokens[0]), await join(made, made.tokens[1])];
    const watcher = await join(made);
    for (const [ply, move] of FIVE_IN_A_ROW.slice(0, 3).entries()) {
      const { ticket } = (await made.view()).seats[ply % 2];
      await hibernate(made);
      watcher.send('ping');
      await watcher.next((frame) => frame === 'pong');
      expect((await players[ply % 2].command({ type: 'move', move, ticket })).type).toBe('done');
      await expect.poll(() => watcher.moves().at(-1)).toBe(move);
    }
  });

  test('is no reason to miss that a player has left', async () => {
    const made = await table(GOMOKU, ['Ada', 'Bo']);
    const [ada, bo] = [await join(made, made.tokens[0]), await join(made, made.tokens[1])];
    await bo.next(({ type }) => type === 'presence');
    bo.send('ping');
    await bo.next((frame) => frame === 'pong');
    await hibernate(made);
    ada.socket.close();
    await expect.poll(() => presenceAt(bo).connected).toEqual([1]);
  });
});

describe('the alarm', () => {
  test('ends a game on time with nobody connected', async () => {
    const made = await table({ ...GOMOKU, clock: { perMoveMs: 1000 } }, ['Ada', 'Bo']);
    await made.view(made.tokens[0]);
    // A request would settle the deadline itself, so this looks at the rows.
    await expect.poll(async () => JSON.stringify(await rowsOf(made))).toContain('timeout');
    expect((await made.view()).result).toMatchObject({ winners: [1], reason: 'timeout' });
  });

  test('that rings early sets the next, and after a hibernation still has its effect', async () => {
    const pass = stopClock();
    const made = await table({ ...GOMOKU, clock: { perMoveMs: 60_000 } }, ['Ada', 'Bo']);
    await made.view(made.tokens[0]);
    const first = await alarmOf(made);
    pass(50_000);
    await made.play('h8');
    expect(await alarmOf(made)).toBe(first);
    pass(20_000);
    await ringAlarm(made);
    expect(await alarmOf(made)).toBe(first + 50_000);
    await hibernate(made);
    pass(50_000);
    await ringAlarm(made);
    expect(JSON.stringify(await rowsOf(made))).toContain('timeout');
    expect(await alarmOf(made)).toBeNull();
  });

  test('removes a table that never started, and never one that did', async () => {
    const pass = stopClock();
    const [unused, finished] = [await table(GOMOKU, ['Ada']), await table(GOMOKU, ['Ada', 'Bo'])];
    await finished.play(...FIVE_IN_A_ROW);
    pass(UNUSED_TABLE_LIFE_MS + 1);
    for (const made of [unused, finished]) await ringAlarm(made);
    expect(await rowsOf(unused)).toEqual([]);
    expect((await finished.record()).moves).toHaveLength(FIVE_IN_A_ROW.length);
    expect(await alarmOf(finished)).toBeNull();
  });
});

describe('a failure', () => {
  const breakWrites = (made) =>
    runSql(
      made,
      "CREATE TRIGGER broken BEFORE INSERT ON log BEGIN SELECT RAISE(FAIL, 'no room'); END",
    );
  const mend = (made) => runSql(made, 'DROP TRIGGER broken');

  test('to store is an error for that one command, which nobody sees', async () => {
    const log = watchLog();
    const made = await table(GOMOKU, ['Ada', 'Bo']);
    const [ada, bo] = [await join(made, made.tokens[0]), await join(made, made.tokens[1])];
    const move = { move: 'h8', ticket: (await made.view()).seats[0].ticket };
    await breakWrites(made);
    expect((await ada.command({ type: 'move', ...move })).error.code).toBe('server-error');
    const byHttp = await call('POST', `${made.path}/moves`, made.tokens[0], move);
    expect(verdict(byHttp)).toBe('500 server-error');
    await mend(made);
    expect((await moveBy(ada, made, 0, 'a1')).type).toBe('done');
    await expect.poll(() => bo.moves()).toEqual(['a1']);
    const line = { level: 'error', table: made.id, message: expect.stringContaining('no room') };
    expect(log).toMatchObject([line, line]);
    for (const secret of [made.tokens[0], made.invite]) {
      expect(JSON.stringify(log)).not.toContain(secret);
    }
  });

  test('in the alarm is logged, and tried again for as long as it takes', async () => {
    const log = watchLog();
    const pass = stopClock();
    const made = await table({ ...GOMOKU, clock: { perMoveMs: 5000 } }, ['Ada', 'Bo']);
    await made.view(made.tokens[0]);
    await breakWrites(made);
    for (let attempt = 0; attempt < 8; attempt++) {
      pass(60_000);
      expect(await ringAlarm(made)).toBe(true);
    }
    expect(log.map(({ table }) => table)).toEqual(Array(8).fill(made.id));
    await mend(made);
    await ringAlarm(made);
    pass(OUTAGE_WAIT_MS + 1000);
    await ringAlarm(made);
    expect(JSON.stringify(await rowsOf(made))).toContain('timeout');
  });

  test('of the lobby or a relay holds up no move', async () => {
    const log = watchLog();
    const down = new Proxy({}, { get: () => () => Promise.reject(new Error('down')) });
    const namespaces = Object.getPrototypeOf(Object.getPrototypeOf(exports.TableObject));
    const { getByName } = namespaces;
    const spy = vi.spyOn(namespaces, 'getByName').mockImplementation(function (name, options) {
      return name === 'lobby' || name.includes('/') ? down : getByName.call(this, name, options);
    });
    onTestFinished(() => spy.mockRestore());
    const made = await table({ ...GOMOKU, listed: true }, ['Ada', 'Bo']);
    await stubOf(made).checkIn(`${made.id}/enam/0`, 5);
    expect((await made.play(...FIVE_IN_A_ROW)).result.winners).toEqual([0]);
    await expect.poll(() => log.length).toBeGreaterThan(1);
    await made.command(made.host, { type: 'delete' });
  });

  test('to read a newer storage format is an error, never a guess', async () => {
    const log = watchLog();
    const made = await table(GOMOKU, ['Ada', 'Bo']);
    await runSql(made, 'UPDATE head SET format = format + 1');
    await hibernate(made);
    expect(verdict(await call('GET', made.path))).toBe('500 server-error');
    expect(log.at(-1)).toMatchObject({
      table: made.id,
      message: expect.stringContaining('format'),
    });
  });
});

import { cpSync, existsSync, globSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { diceChecker } from '../../client/dice-checker.ts';
import { checkpointOf } from '../../client/dice-checkpoint.ts';
import { checkedThrows, progressFrom } from '../../client/dice-progress.ts';
import { fetchEvents } from '../../client/http.ts';
import { openTable, until } from '../../client/index.ts';
import { useCommand } from '../support/command.ts';
import { serve, settableClock } from '../support/faults.ts';
import { emptyFolder } from '../support/folder.ts';

const kit = useCommand({ serve: false });
const SOLO_DICE = { game: 'three-dice', seats: 1 };

test('a backup is made while moves go on, and restores every table, seat and clock', async () => {
  const { server, table } = await serve();
  const busy = await table(SOLO_DICE, ['Ada']);
  const timed = await table({ game: 'gomoku', clock: { perMoveMs: 600_000 } }, ['Bo', 'Cy']);
  const waiting = await table({ game: 'pig' }, ['Di']);
  await timed.play('h8');
  await busy.play('roll');
  const backup = join(emptyFolder(), 'backup');
  const run = kit.start(['backup', backup, '--data', server.data]);
  while (run.code === null) await busy.play('roll');
  expect(run).toMatchObject({ code: 0, out: `Copied 3 databases to ${backup}\n` });
  expect(globSync(join(backup, '**/*-{wal,shm}'))).toEqual([]);
  const { moves } = await busy.record();

  const data = join(emptyFolder(), 'data');
  expect((await kit.run(['restore', backup, '--data', data])).code).toBe(0);
  const { call } = await serve({ data });
  const saved = (await call('GET', `${busy.path}/record`)).body.moves;
  expect(saved).toEqual(moves.slice(0, Math.max(1, saved.length)));
  const { seats } = (await call('GET', timed.path)).body;
  const move = { move: 'h9', ticket: seats[1].ticket };
  expect((await call('POST', `${timed.path}/moves`, timed.tokens[1], move)).status).toBe(200);
  const guest = { name: 'Ed', invite: waiting.invite };
  expect((await call('POST', `${waiting.path}/seats`, 'e'.repeat(32), guest)).body.seat).toBe(1);
});

test('a table that is deleted during a backup is left out of it', async () => {
  const { server, table } = await serve();
  await table(SOLO_DICE, ['Ada']);
  const [kept] = globSync(join(server.data, '*', `${'?'.repeat(64)}.sqlite`));
  // A dead link is listed and cannot be read, just as a file that has gone since.
  symlinkSync('gone', join(dirname(kept), `${'0'.repeat(64)}.sqlite`));
  const backup = join(emptyFolder(), 'backup');
  expect(await kit.run(['backup', backup, '--data', server.data])).toMatchObject({
    code: 0,
    out: `Copied 1 database to ${backup}\n`,
  });
});

test.each([
  [
    'the commands',
    (data, saved) => kit.run(['backup', saved, '--data', data]),
    (saved, data) => kit.run(['restore', saved, '--data', data]),
  ],
  [
    'plain copying',
    (data, saved) => cpSync(data, saved, { recursive: true }),
    (saved, data) => cpSync(saved, data, { recursive: true }),
  ],
])('after a restore by %s no link is used again, and every check passes', async (_, save, load) => {
  const { server, table } = await serve();
  const made = await table(SOLO_DICE, ['Ada']);
  await made.play('roll');
  await server.signal('SIGTERM');
  const saved = join(emptyFolder(), 'backup');
  await save(server.data, saved);
  await server.restart();
  // A restart alone leaves the chain as it is.
  expect((await made.play('roll', 'roll')).dice.restoredAt).toBeUndefined();
  const seen = (await made.record()).moves.slice(1).map(({ proof }) => proof.link);

  const ada = await openTable(made.url, { tokens: made.tokens });
  onTestFinished(ada.close);
  const reports = [];
  let checked = 0;
  const checker = diceChecker(progressFrom(checkpointOf(ada.standing().view)), {
    fetchEvents: (after, upTo) => fetchEvents(server.origin, made.id, after, upTo),
    onProgress(progress) {
      checked = checkedThrows(progress);
    },
    onFault: (fault) => reports.push(fault),
    onDoubt: ({ kind }) => reports.push(kind),
  });
  ada.subscribe(checker.onChange);
  await server.stop();
  await load(saved, server.data);
  await server.restart();
  await until(ada, ({ live, view }) => live && view.dice.restoredAt);
  for (const _ of seen) expect(await ada.move(0, 'roll')).toEqual({});

  const links = (await made.record()).moves.map(({ proof }) => proof.link);
  expect([links.length, links.filter((link) => seen.includes(link)), reports]).toEqual([
    3,
    [],
    ['restore'],
  ]);
  expect(checked).toBe(2);
  const verified = await kit.run(['verify', made.url]);
  expect(verified).toMatchObject({ code: 0, out: expect.stringContaining('Before move 2') });
});

test.runIf(process.platform === 'linux').each([
  ['an old crash, as a snapshot looks, gives the dice a new chain', 'SIGKILL', 3600, true],
  ['a crash that is put right at once leaves the chain', 'SIGKILL', 0, false],
  ['a long clean stop leaves the chain', 'SIGTERM', 3600, false],
])('%s', async (_, signal, downSeconds, isRenewed) => {
  const clock = settableClock();
  const { server, table } = await serve({ env: clock.env });
  const made = await table(SOLO_DICE, ['Ada']);
  await made.play('roll');
  await server.signal(signal);
  clock.setAheadBy(downSeconds);
  await server.restart();
  expect('restoredAt' in (await made.play('roll')).dice).toBe(isRenewed);
});

test('nothing is overwritten, and each refusal is one line', async () => {
  const { server, table } = await serve();
  await table(SOLO_DICE);
  const [empty, backup] = [emptyFolder(), join(emptyFolder(), 'backup')];
  const refusal = async (...args) => {
    const { code, err } = await kit.run(args);
    return code === 1 && /^.*\n$/.exec(err)?.[0];
  };
  expect(await refusal('backup', backup, '--data', empty)).toContain('not a Tableside data folder');
  expect(await refusal('backup', empty, '--data', server.data)).toContain('exists already');
  expect([existsSync(backup), readdirSync(empty)]).toEqual([false, []]);
  await kit.run(['backup', backup, '--data', server.data]);
  expect(await refusal('restore', backup, '--data', server.data)).toContain('server is using');
  await server.kill();
  expect(await refusal('restore', backup, '--data', server.data)).toContain('holds tables already');
});

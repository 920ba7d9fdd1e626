import { expect, onTestFinished, test, vi } from 'vitest';
import { TournamentLink } from '../../../core/room/tournament-link.ts';
import { runTournament } from './schedule.ts';

test('every tournament comes to a true end through seeded schedules of faults', async () => {
  const reasons = new Set();
  for (let seed = 0; seed < 42; seed++) {
    const results = await runTournament(seed).catch((cause) => {
      throw new Error(`Seed ${seed} fails`, { cause });
    });
    for (const { reason } of results) reasons.add(reason);
  }
  expect([...reasons]).toEqual(
    expect.arrayContaining(['bye', 'walkover', 'no-show', 'corrected', 'solved', 'last-throw']),
  );
});

test.for([
  ['is never sent', 'The tournament is stuck', () => {}],
  [
    'is false',
    'A winner did not get the point',
    (send, report) =>
      send({ ...report, outcome: { ...report.outcome, ranks: report.outcome.ranks.toReversed() } }),
  ],
  [
    'leaves out throws',
    'The throws do not add up',
    (send, report) => send({ ...report, throws: {} }),
  ],
])('the checks notice a report that %s', async ([, complaint, tamper]) => {
  const { deliver } = TournamentLink.prototype;
  const spy = vi.spyOn(TournamentLink.prototype, 'deliver').mockImplementation(function (send) {
    return deliver.call(this, (report) => (report ? tamper(send, report) : send(report)));
  });
  onTestFinished(() => spy.mockRestore());
  const complaints = [];
  for (const seed of [1, 3, 8]) complaints.push(await runTournament(seed).catch(String));
  expect(complaints.join()).toContain(complaint);
});

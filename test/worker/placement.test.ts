import { exports } from 'cloudflare:workers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newToken } from '../../client/random.ts';
import { tournamentAt } from '../support/tournament.ts';
import { visitor } from './harness.ts';
import { OSAKA, PARIS, SEATTLE } from './places.ts';

/** Gives the location hint of the first call to a table, which is the only one that is heeded. */
function watchHints() {
  const spy = vi.spyOn(exports.TableObject, 'getByName');
  onTestFinished(() => spy.mockRestore());
  return (id) => spy.mock.calls.find(([name]) => name === id)[1].locationHint;
}

test.for([
  [OSAKA, OSAKA, 'apac-ne'],
  [SEATTLE, PARIS, 'enam'],
])('a paired table is made between its players: %j and %j', async ([one, other, region]) => {
  const hintOf = watchHints();
  const seek = { choice: 'pig', name: 'Ann' };
  const [{ table }] = await Promise.all(
    [one, other].map((cf) => visitor(undefined, cf).must('POST', '/pairing', newToken(), seek)),
  );
  expect(hintOf(table)).toBe(region);
});

test.for([
  [PARIS, undefined],
  [OSAKA, 'apac-ne'],
])('a tournament in Paris makes a table near entrants at %j', async ([cf, region]) => {
  const hintOf = watchHints();
  const organiser = visitor(undefined, PARIS);
  const first = await tournamentAt(organiser, { rounds: 1 });
  for (const name of ['Ann', 'Bob']) {
    const entry = { name, invite: first.invite };
    await visitor(undefined, cf).must('POST', `${first.path}/entrants`, newToken(), entry);
  }
  const next = await tournamentAt(organiser, { rounds: 1, from: first.id }, [], first.organiser);
  for (const event of [first, next]) {
    await event.command({ type: 'start' });
    const view = await event.view(event.organiser);
    expect(hintOf(view.pairings[0].table)).toBe(region);
    expect(JSON.stringify(view)).not.toMatch(/"(weur|apac-ne)"/);
  }
});

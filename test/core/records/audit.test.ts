import { expect, test } from 'vitest';
import { afterThrow, firstDice, MAX_HELD_NONCES, withNonce } from '../../../core/dice/state.ts';
import { chainLink, throwDice } from '../../../core/dice/throw.ts';
import { auditRecord, contradicts } from '../../../core/records/audit.ts';

/** An honest record of rolls with these nonces, and the dice before and after each. */
function thrown(secret, nonces) {
  const states = [firstDice(chainLink(secret, 0, 0))];
  const moves = nonces.map((nonce) => {
    const landed = throwDice(states.at(-1), { tableId: 'table', secret, count: 1, nonce });
    states.push(afterThrow(states.at(-1), landed.proof));
    return { seat: 0, move: 'roll', elapsedMs: 1000, ...landed };
  });
  return {
    states,
    record: { id: 'table', startedAt: 5000, dice: states[0], moves, players: [], changes: [] },
  };
}

const honest = thrown('secret', ['a', 'b', 'c']);

test('an honest record agrees with every sighting', () => {
  expect(auditRecord(honest.record, honest.states)).toBeNull();
});

test.each([
  ['another chain', thrown('other', ['a', 'b', 'c']), 0],
  ['other nonces', thrown('secret', ['a', 'x', 'c']), 2],
  ['another last throw', thrown('secret', ['a', 'b', 'x']), 3],
  ['fewer throws', thrown('secret', ['a', 'b']), 3],
])('a record made up afresh with %s is caught', (_name, forged, seen) => {
  expect(auditRecord(forged.record, [])).toBeNull();
  expect(auditRecord(forged.record, [honest.states[seen]])).toBe('rewritten');
});

test.each([false, true])('a nonce from sitting down cannot vanish (mid-match: %s)', (midMatch) => {
  const [empty] = honest.states;
  const seen = withNonce(empty, 'mine', midMatch);
  expect(contradicts(seen, empty)).toBe(true);
  expect(contradicts(seen, withNonce(empty, 'swapped', midMatch))).toBe(true);
  expect(auditRecord(honest.record, [seen])).toBe('rewritten');
  let later = seen;
  for (let count = 0; count <= MAX_HELD_NONCES; count++) {
    later = withNonce(later, `guest-${count}`, midMatch);
    expect(contradicts(seen, later)).toBe(false);
  }
});

test('one who sits down after the match is not missed in its record', () => {
  const seen = withNonce(honest.states.at(-1), 'late', false);
  expect(auditRecord(honest.record, [seen])).toBeNull();
});

import { createHash, createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { newToken } from '../../../client/random.ts';
import { checkThrow } from '../../../core/dice/check.ts';
import { facesOf } from '../../../core/dice/faces.ts';
import { afterThrow, CHAIN_LENGTH, firstDice, withNonce } from '../../../core/dice/state.ts';
import { chainLink, throwDice } from '../../../core/dice/throw.ts';
import { games } from '../../../core/games/catalog.ts';
import { verifyRecord } from '../../../core/records/verify.ts';
import { LONG_ABSENCE_MS } from '../../../core/table/absence.ts';
import { sitting } from '../table/sitting.ts';

const secret = 'secret';
const before = withNonce(firstDice(chainLink(secret, 0, 0)), 'sat', false);
const pledge = { nonce: 'mine', seat: 0, dice: before, zeroAt: 5000 };

/** A person in seat 0 and a bot in seat 1. */
function scene(dice) {
  return { id: 't', dice, seats: [{}, { bot: 'thrower' }] };
}

function thrown(dice = before, roll = {}) {
  const result = throwDice(dice, { tableId: 't', secret, count: 2, nonce: 'mine', ...roll });
  return { seat: 0, move: 'roll', ...result };
}

/** A checker written from the documentation alone, on another hash library. */
function checkAsDocumented(record) {
  const sha256 = (data) => createHash('sha256').update(data).digest('hex');
  let { thrown: number, commitment, nextChain, pool } = record.dice;
  for (const { dice, proof } of record.moves.filter((move) => move.dice)) {
    number++;
    const link = Buffer.from(proof.link, 'hex');
    expect(sha256(link)).toBe(commitment);
    pool = sha256([pool, ...proof.nonces].join(' '));
    const bytes = createHmac('sha256', link).update(`${record.id}:${number}:${pool}:0`).digest();
    const faces = [...bytes].filter((byte) => byte < 252).map((byte) => (byte % 6) + 1);
    expect(dice).toEqual(faces.slice(0, dice.length));
    if (number % 100 === 1) nextChain = proof.nextChain;
    commitment = number % 100 === 0 ? nextChain : proof.link;
  }
  return number;
}

test('a long craps match crosses several chains, and checks out by the documented scheme', () => {
  const table = sitting({ game: 'craps', options: { mode: 'casino' }, seats: 1 }, 1);
  for (let count = 0; count < 3.5 * CHAIN_LENGTH; count++) table.play('roll');
  const record = JSON.parse(JSON.stringify(table.service.room.reader.record()));
  expect(checkAsDocumented(record)).toBe(350);
  expect(verifyRecord(games.craps, record)).toMatchObject({
    fault: null,
    throws: 350,
    foreseeable: 0,
  });
});

test('the worked example in the documentation is right', () => {
  const start = withNonce(firstDice(chainLink('example', 0, 0)), 'ann-sits', false);
  const roll = { tableId: 'demo', secret: 'example', count: 2, nonce: 'ann-rolls' };
  const { dice, proof } = throwDice(start, roll);
  expect(dice).toEqual([3, 5]);
  const page = readFileSync(new URL('../../../docs/fair-dice.md', import.meta.url), 'utf8');
  for (const hash of [start.commitment, proof.link, proof.pool]) expect(page).toContain(hash);
});

test('every face is as likely as the others', () => {
  const counts = [0, 0, 0, 0, 0, 0];
  const inputs = { tableId: 't', number: 1, link: before.commitment, pool: '' };
  for (const face of facesOf(inputs, 600_000)) counts[face - 1]++;
  const chiSquare = counts.reduce((sum, count) => sum + (count - 100_000) ** 2 / 100_000, 0);
  // The 0.1% point for five degrees of freedom. Without the rejection of high bytes it is near 80.
  expect(chiSquare).toBeLessThan(20.5);
});

test('a nonce that comes mid-match skips a throw, so that a joiner raises no alarm', () => {
  const joined = withNonce(before, 'joiner', true);
  const first = thrown(joined);
  expect(checkThrow(scene(joined), first, pledge)).toBeNull();
  expect(thrown(afterThrow(joined, first.proof)).proof.nonces).toEqual(['joiner', 'mine']);
});

describe('a server that lies is caught', () => {
  const honest = thrown();
  const withProof = (changes) => ({ ...honest, proof: { ...honest.proof, ...changes } });

  test.each([
    [null, honest],
    [null, { ...thrown(before, { nonce: undefined }), timedOut: true, at: 5000 }],
    ['nonce-ignored', { ...thrown(before, { nonce: undefined }), timedOut: true, at: 4999 }],
    ['wrong-faces', { ...honest, dice: [honest.dice[0], (honest.dice[1] % 6) + 1] }],
    ['wrong-link', thrown(before, { secret: 'another' })],
    ['wrong-link', withProof({ link: 'not hex' })],
    ['wrong-chain', withProof({ nextChain: undefined })],
    ['wrong-pool', withProof({ nonces: ['sat', 'other'] })],
    ['nonce-ignored', thrown(before, { nonce: undefined })],
    ['nonce-ignored', thrown(before, { nonce: 'theirs' })],
    ['nonce-slipped', thrown(withNonce(before, 'slipped', false))],
    ['no-proof', { ...honest, proof: undefined }],
  ])('%s', (fault, move) => {
    expect(checkThrow(scene(before), move, pledge)).toBe(fault);
  });

  const unseen = withNonce(before, 'made-up', false);

  test.each([
    [null, 'a bot', { ...thrown(before, { nonce: undefined }), seat: 1 }],
    ['nonce-slipped', 'a bot', { ...thrown(before, { nonce: 'made-up' }), seat: 1 }],
    ['nonce-slipped', 'a bot', { ...thrown(unseen, { nonce: undefined }), seat: 1 }],
    ['nonce-slipped', 'a timeout', { ...thrown(before, { nonce: 'made-up' }), timedOut: true }],
    ['nonce-slipped', 'another player', thrown(unseen)],
    ['nonce-ignored', 'another player', thrown({ ...before, ready: [] })],
  ])('%s, in the throw of %s', (fault, _, move) => {
    expect(checkThrow(scene(before), move)).toBe(fault);
  });

  test('even if it shows the slipped nonce, or a new chain, after seeing ours', () => {
    const slipped = withNonce(before, 'slipped', false);
    expect(checkThrow(scene(slipped), thrown(slipped), pledge)).toBe('nonce-slipped');
    const swapped = { ...before, commitment: chainLink('another', 0, 0) };
    expect(checkThrow(scene(swapped), thrown(swapped, { secret: 'another' }), pledge)).toBe(
      'wrong-link',
    );
  });
});

test("a record accounts for the nonce of a reopened seat's new player", async () => {
  const table = sitting({ game: 'three-dice', seats: 2 });
  await table.world.run(LONG_ABSENCE_MS);
  const { invite } = table.send('host', { type: 'reopen', seat: 1 });
  table.sit(newToken(), { invite, name: 'Heir', nonce: 'heir' });
  table.play('roll', 'roll', 'roll');
  const record = table.service.room.reader.record();
  expect(record.changes).toMatchObject([{ seat: 1, name: 'Heir', nonce: 'heir', takesOver: true }]);
  expect(verifyRecord(games['three-dice'], record).fault).toBeNull();
  expect(
    verifyRecord(games['three-dice'], {
      ...record,
      changes: [{ ...record.changes[0], nonce: undefined }],
    }).fault,
  ).toMatchObject({
    code: 'nonce-slipped',
    ply: 2,
  });
});

describe('verifying a record', () => {
  async function pigAgainstBot() {
    const table = sitting({ game: 'pig', options: { target: 30 } }, 1);
    table.send('host', { type: 'bot', bot: 'hold-at-20' });
    while (table.view.status === 'playing') {
      if (table.view.turn[0] === 0) table.play('hold');
      await table.world.run(1000);
    }
    return JSON.parse(JSON.stringify(table.service.room.reader.record()));
  }

  test("passes an honest one, and counts the bot's throws as foreseeable", async () => {
    const verdict = verifyRecord(games.pig, await pigAgainstBot());
    expect(verdict.fault).toBeNull();
    expect(verdict.foreseeable).toBe(verdict.throws);
    expect(verdict.botMoves).toBeGreaterThan(4);
  });

  test.each([
    ['wrong-faces', 2, ({ moves }) => moves[1].dice.fill((moves[1].dice[0] % 6) + 1)],
    ['wrong-dice', 2, ({ moves }) => moves[1].dice.push(1)],
    ['wrong-dice', 1, ({ moves }) => Object.assign(moves[0], { dice: [3] })],
    [
      'wrong-bot-move',
      2,
      ({ moves }) => Object.assign(moves[1], { move: 'hold', dice: undefined }),
    ],
    ['wrong-spelling', 1, ({ moves }) => Object.assign(moves[0], { move: 'h' })],
    ['empty-seat', 1, ({ moves }) => Object.assign(moves[0], { seat: 5 })],
    ['wrong-result', null, ({ result }) => Object.assign(result, { winners: [0] })],
    ['wrong-result', null, ({ result }) => Object.assign(result, { reason: 'resignation' })],
    ['wrong-timeout', 2, ({ moves }) => Object.assign(moves[1], { timedOut: true })],
    ['nonce-slipped', 2, ({ moves }) => Object.assign(moves[1].proof, { fresh: true })],
    ['nonce-slipped', 2, ({ dice }) => dice.ready.pop()],
    ['nonce-ignored', 2, ({ dice }) => dice.ready.unshift('dropped')],
    ['wrong-result', null, ({ moves }) => moves.pop()],
  ])('finds %s at move %s', async (code, ply, tamper) => {
    const record = await pigAgainstBot();
    tamper(record);
    expect(verifyRecord(games.pig, record).fault).toMatchObject({ code, ply });
  });
});

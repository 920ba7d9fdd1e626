import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { type Game, type Rules, tidyMove } from '../../../core/game.ts';
import { games } from '../../../core/games/catalog.ts';
import { MAX_MOVE_LENGTH, MAX_SEATS } from '../../../core/limits.ts';
import { isRefused } from '../../../core/refusal.ts';
import pageWords from '../../../web/table/strings/en.ts';

/** Every game is played with its defaults. These are the options worth playing as well. */
const VARIANTS: Record<string, object[]> = {
  gomoku: [
    { rule: 'renju' },
    { size: 8, rule: 'standard', opening: 'swap2' },
    { size: 8, opening: 'long-pro' },
    { size: 9, opening: 'swap' },
    { opening: 'taraguchi-10' },
    { opening: 'soosyrv-8' },
  ],
  pig: [{ target: 20 }],
  craps: [{ rounds: 2 }, { mode: 'casino' }],
  'three-dice': [{ dice: 6, rounds: 2 }],
  frogs: [{ level: 1 }, { level: 24 }],
};

/** Random play need not end a casino table or a frog race. */
const MAX_STEPS = 200;
const SEEDS = [1, 2, 3, 4, 5, 6];
const ALL_SEATS = Array.from({ length: MAX_SEATS }, (_, seat) => seat);
const JUNK = ['', '?', '-1', '1e3', 'nan', '__proto__', 'constructor', '骰子', '9'.repeat(40)];

type Step =
  | { type: 'move'; seat: number; move: string; elapsedMs: number; dice?: number[] }
  | { type: 'leave'; seat: number }
  | { type: 'join'; seat: number; score: number | undefined };

interface Moment {
  state: unknown;
  /** The seats in the match. */
  seats: number[];
}

const NUMBERS = await fc.sample(fc.noBias(fc.nat()), { seed: 1, numRuns: 20_000 });

function picker(seed: number) {
  let drawn = seed * MAX_STEPS;
  return <Item>(items: readonly Item[]) =>
    items[(NUMBERS[drawn++ % NUMBERS.length] ?? 0) % items.length] as Item;
}

/** Rules that edit a state in place throw on this. */
function frozen<Value>(value: Value) {
  if (typeof value === 'object' && value && !Object.isFrozen(value)) {
    for (const part of Object.values(Object.freeze(value))) frozen(part);
  }
  return value;
}

const viaJson = (value: unknown) => JSON.parse(JSON.stringify(value));

function accept(rules: Rules, state: unknown, seat: number, move: string, elapsedMs = 0) {
  const played = rules.play(state, seat, move, elapsedMs);
  if (isRefused(played)) throw new Error(`Seat ${seat}, "${move}": ${played.error.message}`);
  return played;
}

function apply(rules: Rules, state: unknown, step: Step) {
  if (step.type === 'leave') return rules.leave(state, step.seat);
  if (step.type === 'join') return rules.join?.(state, step.seat, step.score);
  const played = rules.apply(state, step.seat, step.move, step.elapsedMs);
  return step.dice ? rules.land?.(played, step.dice) : played;
}

/** A match of random listed moves. With `traffic`, players also leave and, if they can, join. */
function randomMatch(
  rules: Rules,
  options: unknown,
  count: number,
  seed: number,
  traffic: boolean,
) {
  const pick = picker(seed);
  const taken: number[] = [];
  while (taken.length < count) taken.push(pick(ALL_SEATS.filter((seat) => !taken.includes(seat))));
  const first = pick(taken);
  const order = taken.toSorted(
    (a, b) => ((a - first + MAX_SEATS) % MAX_SEATS) - ((b - first + MAX_SEATS) % MAX_SEATS),
  );
  const stacks: number[] = [];

  function nextStep({ state, seats }: Moment, elapsedMs: number): Step {
    const free = ALL_SEATS.filter((seat) => !seats.includes(seat));
    const luck = traffic ? pick([...Array(16).keys()]) : -1;
    if (rules.seating(options).dropIn && free.length && (luck === 0 || !seats.length)) {
      return { type: 'join', seat: pick(free), score: stacks.pop() };
    }
    if (luck === 1) return { type: 'leave', seat: pick(seats) };
    const next = rules.next(state);
    const onClock = next.kind === 'move' ? next.seats : [];
    // Half the moves are the clock's, or eight bettors would hardly ever let the dice go.
    const seat = pick(pick([onClock, seats.filter((other) => rules.moves(state, other).length)]));
    const listed = rules.moves(state, seat);
    const move = pick(pick([listed, listed.slice(0, 2)]));
    const then = rules.next(accept(rules, state, seat, move, elapsedMs).state);
    if (then.kind !== 'dice') return { type: 'move', seat, move, elapsedMs };
    const dice = Array.from({ length: then.count }, () => pick([1, 2, 3, 4, 5, 6]));
    return { type: 'move', seat, move, elapsedMs, dice };
  }

  let now: Moment = frozen({ state: rules.start(options, order), seats: order });
  const moments = [now];
  const steps: Step[] = [];
  while (steps.length < MAX_STEPS && rules.next(now.state).kind !== 'over') {
    const step = nextStep(now, steps.length * 700);
    const state = apply(rules, now.state, step);
    if (step.type === 'leave') stacks.push(rules.score(state, step.seat));
    const others = now.seats.filter((seat) => seat !== step.seat);
    now = frozen({ state, seats: step.type === 'leave' ? others : [...others, step.seat] });
    moments.push(now);
    steps.push(step);
  }
  return { order, moments, steps };
}

describe.each(Object.entries<Game>(games))('%s', (id, { options: schema, rules, bots }) => {
  test.each([{ colour: 'red' }, 'classic', null])('refuses the options %j', (options) => {
    expect(v.is(schema, options)).toBe(false);
  });

  describe.each([{}, ...(VARIANTS[id] ?? [])])('with options %j', (sent) => {
    const options = frozen(v.parse(schema, sent));
    const { min, usual, max, dropIn } = rules.seating(options);

    test('reads its own options again, and seats what a table can', () => {
      expect(v.parse(schema, viaJson(options))).toEqual(options);
      expect([1, min, usual, max, MAX_SEATS]).toEqual([1, min, usual, max, MAX_SEATS].sort());
      if (dropIn) expect(rules.join).toBeDefined();
    });

    describe.each([...new Set([min, usual, max])])('and %i seats', (count) => {
      const matches = SEEDS.map((seed) =>
        randomMatch(rules, options, count, seed * MAX_SEATS + count, seed % 2 === 0),
      );
      const moments = matches.flatMap((match) => match.moments);
      const turns = moments.flatMap(({ state }) => {
        const next = rules.next(state);
        return next.kind === 'move' ? next.seats.map((seat) => ({ state, seat })) : [];
      });
      /** About `size` of them, spread evenly. */
      const some = <Item>(items: readonly Item[], size: number) =>
        items.filter((_, index) => index % Math.ceil(items.length / size) === 0);

      test('waits for players in the match, or names winners among them', () => {
        for (const { state, seats } of moments) {
          const next = rules.next(state);
          if (next.kind === 'dice') throw new Error('One move led to a second throw.');
          const named = next.kind === 'move' ? next.seats : next.result.winners;
          expect(seats).toEqual(expect.arrayContaining([...named]));
          expect(new Set(named).size).toBe(named.length);
          if (next.kind === 'move' && seats.length) expect(named).not.toEqual([]);
          expect(seats.every((seat) => Number.isFinite(rules.score(state, seat)))).toBe(true);
        }
      });

      test('accepts listed moves in their recorded spelling, and refuses the rest', () => {
        const seen = matches.flatMap(({ steps }) =>
          steps.flatMap((s) => ('move' in s ? s.move : [])),
        );
        const others = [...some([...new Set(seen)], 12), ...JUNK];
        for (const { state, seats } of [...some(moments, 12), ...moments.slice(-1)]) {
          for (const seat of ALL_SEATS) {
            const listed = rules.moves(state, seat);
            if (!seats.includes(seat) || rules.next(state).kind === 'over') {
              expect(listed).toEqual([]);
            }
            for (const move of some(listed, 12)) {
              expect(accept(rules, state, seat, tidyMove(move)).move).toBe(move);
              expect(move.length).toBeLessThanOrEqual(MAX_MOVE_LENGTH);
            }
            const slipped = others.filter(
              (move) => !listed.includes(move) && !isRefused(rules.play(state, seat, move, 0)),
            );
            expect(slipped).toEqual([]);
          }
        }
      });

      test('applies a stored move just as it played it', () => {
        for (const { state, seat } of some(turns, 40)) {
          for (const move of some(rules.moves(state, seat), 6)) {
            expect(rules.apply(state, seat, move, 900)).toEqual(
              accept(rules, state, seat, move, 900).state,
            );
          }
        }
      });

      test('answers any text with a move or a reason', async () => {
        const words = turns.slice(0, 3).flatMap(({ state, seat }) => rules.moves(state, seat));
        const piece = fc.oneof(fc.constantFrom(...words, ...JUNK), fc.string({ unit: 'binary' }));
        const text = fc.array(piece, { maxLength: 3 }).map((pieces) => tidyMove(pieces.join(' ')));
        await fc.assert(
          fc.property(fc.constantFrom(...turns), text, ({ state, seat }, typed) => {
            const played = rules.play(state, seat, typed, 0);
            if (isRefused(played)) expect(played.error.message).toMatch(/\w/);
            else expect(accept(rules, state, seat, played.move)).toEqual(played);
          }),
          { seed: count },
        );
      });

      test('makes legal moves for a timeout and for its bots, the same ones each time', () => {
        const offered = rules.botNames(options, count).flatMap((name) => bots[name] ?? []);
        for (const { state, seat } of some(turns, 40)) {
          const move = rules.timeoutMove(state, seat);
          if (move !== null) expect(accept(rules, state, seat, move).move).toBe(move);
        }
        for (const bot of offered) {
          for (const { state, seat } of some(turns, 10)) {
            const move = bot.choose(state, seat, 7);
            expect(accept(rules, state, seat, move).move).toBe(move);
            expect(bot.choose(viaJson(state), seat, 7)).toBe(move);
          }
        }
      });

      test('replays to the same states when each has been through JSON', () => {
        for (const { order, steps, moments } of matches) {
          let state = viaJson(rules.start(viaJson(options), order));
          const states = [state];
          for (const step of steps) {
            state = viaJson(apply(rules, state, step));
            states.push(state);
          }
          expect(states).toEqual(moments.map((moment) => moment.state));
        }
      });

      test('can be drawn in a terminal at any moment', async () => {
        const { draw } = await import(`../../../core/games/${id}/text.ts`);
        const names = ALL_SEATS.map((seat) => `Player ${seat}`);
        for (const { state } of moments) {
          expect(draw(state, names).join('\n')).not.toMatch(/undefined|NaN|\[object/);
        }
      });

      test('has words in the page for its bots and results', async () => {
        const { default: words } = await import(`../../../web/games/${id}/strings/en.ts`);
        const reasons = { ...pageWords.result.reasons, ...words.reasons };
        for (const bot of rules.botNames(options, count)) expect(words.bots).toHaveProperty([bot]);
        for (const next of moments.map(({ state }) => rules.next(state))) {
          if (next.kind === 'over') expect(reasons).toHaveProperty([next.result.reason]);
        }
      });

      if (dropIn) {
        test('gives one who returns the score that they left with', () => {
          for (const { state, seat } of some(turns, 40)) {
            const gone = rules.leave(state, seat);
            const score = rules.score(gone, seat);
            expect(score).toBeLessThanOrEqual(rules.score(state, seat));
            expect(rules.score(rules.join?.(gone, seat, score), seat)).toBe(score);
          }
        });
      }
    });
  });
});

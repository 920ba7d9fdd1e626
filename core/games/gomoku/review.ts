import { OPENING_RULES } from './openings/catalog.ts';
import type { OpeningState } from './openings/machine.ts';
import { type Colour, colourAt } from './position.ts';

/** What the engine made of a position, seen from the side to move. */
export interface Verdict {
  readonly move: string | null;
  readonly winChance: number;
  /** Plies to a forced five, negative for a loss. */
  readonly mateIn: number | null;
}

export interface Finding {
  readonly kind: 'losing-move' | 'missed-win';
  /** The index of the move, which is also the number of moves before it. */
  readonly ply: number;
}

export interface Review {
  /** Black's chance in each position, where it is known. */
  readonly chances: readonly (number | undefined)[];
  readonly findings: readonly Finding[];
}

/** A game that ends above this chance was lost by something other than a move. */
const LOSING = 0.2;
/** Below this chance there is nothing left for a move to lose. */
const HOPELESS = 0.05;
const MAX_MISSED_WINS = 3;

/** Whether the colours are settled and no stone to come is limited, as the engine assumes. */
export function isPastOpening({ opening, phase, moves }: OpeningState): boolean {
  const limited = Object.keys(OPENING_RULES[opening].zones ?? {});
  return phase === 'play' && limited.every((stone) => Number(stone) <= moves.length);
}

/**
 * Finds a game's turning points. `verdicts[ply]` is for the position before `moves[ply]`. An
 * opening's stones are not judged, since they were prescribed or meant to balance the game. Nor is
 * a first stone, which most tables put in the centre.
 */
export function review(
  moves: readonly string[],
  verdicts: readonly (Verdict | undefined)[],
  outcome: Colour | 'draw' | null,
  openingStones = 1,
): Review {
  const proofs = proofsOf(moves, verdicts);
  const forMover = verdicts.map((verdict, ply) =>
    proofs[ply] ? Number(proofs[ply] > 0) : verdict?.winChance,
  );
  // An unfinished game belongs to the side with a forced win, if there is one.
  const final = proofs.at(-1);
  const winner = outcome ?? (final ? colourAt(moves.length + (final > 0 ? 0 : 1)) : 'draw');
  const judged = [...moves.keys()].filter(
    (ply) => ply >= openingStones && verdicts[ply] && verdicts[ply + 1],
  );

  // Only a win that the engine can show is one that the player can be asked to find.
  const missed = judged
    .filter((ply) => (verdicts[ply]?.mateIn ?? 0) > 0 && proofs[ply + 1] !== -1)
    .sort((a, b) => (verdicts[a]?.mateIn ?? 0) - (verdicts[b]?.mateIn ?? 0))
    .slice(0, MAX_MISSED_WINS);

  const losers = judged.filter((ply) => winner !== 'draw' && colourAt(ply) !== winner);
  const losing = losingMove(losers, proofs, forMover);

  const findings: Finding[] = missed.map((ply) => ({ kind: 'missed-win', ply }));
  if (losing !== undefined) findings.push({ kind: 'losing-move', ply: losing });
  return {
    chances: forMover.map((chance, ply) =>
      chance === undefined || colourAt(ply) === 'black' ? chance : 1 - chance,
    ),
    findings: findings.sort((a, b) => a.ply - b.ply),
  };
}

/**
 * The move that allowed a forced win. If the game had slid away before that, or was given up with
 * no proof in sight, it is the costliest move since the loser last stood level.
 */
function losingMove(
  plies: readonly number[],
  proofs: readonly number[],
  forMover: readonly (number | undefined)[],
): number | undefined {
  const before = (ply: number): number => forMover[ply] ?? 0;
  const after = (ply: number): number => 1 - before(ply + 1);
  const last = plies.at(-1);
  if (last === undefined || after(last) >= LOSING) return undefined;

  const lastChance = plies.findLast((ply) => proofs[ply] !== -1);
  if (lastChance === undefined) return undefined;
  if (proofs[last + 1] === 1 && before(lastChance) >= HOPELESS) return lastChance;
  const level = plies.findLast((ply) => before(ply) >= 0.5) ?? 0;
  const cost = (ply: number): number => before(ply) - after(ply);
  return plies
    .filter((ply) => ply >= level && before(ply) >= HOPELESS)
    .sort((a, b) => cost(b) - cost(a))[0];
}

/** 1 where the mover has a forced win and -1 a forced loss, including what the neighbours prove. */
function proofsOf(moves: readonly string[], verdicts: readonly (Verdict | undefined)[]): number[] {
  const proofs = verdicts.map((verdict) =>
    verdict && verdict.mateIn !== null ? Math.sign(verdict.winChance - 0.5) : 0,
  );
  for (const [ply, move] of moves.entries()) {
    if (proofs[ply] === -1) proofs[ply + 1] ||= 1;
    if (proofs[ply] === 1 && verdicts[ply]?.move === move) proofs[ply + 1] ||= -1;
  }
  for (let ply = moves.length - 1; ply >= 0; ply--) if (proofs[ply + 1] === -1) proofs[ply] = 1;
  return proofs;
}

/** The position that would overturn a finding if a longer search proved it lost. */
export function doubtAbout({ kind, ply }: Finding): number {
  return kind === 'losing-move' ? ply : ply + 1;
}

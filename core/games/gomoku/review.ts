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

/** Without a proof, a game counts as lost below this chance. */
const HOPELESS = 0.2;
const MAX_MISSED_WINS = 3;

/** Finds a game's turning points. `verdicts[ply]` is for the position before `moves[ply]`. */
export function review(
  moves: readonly string[],
  verdicts: readonly (Verdict | undefined)[],
  outcome: Colour | 'draw' | null,
): Review {
  const proofs = proofsOf(moves, verdicts);
  const forMover = verdicts.map((verdict, ply) =>
    proofs[ply] ? Number(proofs[ply] > 0) : verdict?.winChance,
  );
  // An unfinished game belongs to the side with a forced win, if there is one.
  const final = proofs.at(-1);
  const winner = outcome ?? (final ? colourAt(moves.length + (final > 0 ? 0 : 1)) : 'draw');
  const judged = [...moves.keys()].filter((ply) => verdicts[ply] && verdicts[ply + 1]);

  const missed = judged
    .filter((ply) => proofs[ply] === 1 && proofs[ply + 1] !== -1)
    .sort((a, b) => (verdicts[a]?.mateIn ?? 0) - (verdicts[b]?.mateIn ?? 0))
    .slice(0, MAX_MISSED_WINS);

  const losers = judged.filter((ply) => winner !== 'draw' && colourAt(ply) !== winner);
  const left = (ply: number): number => 1 - (forMover[ply + 1] ?? 0);
  const cost = (ply: number): number => (forMover[ply] ?? 0) - left(ply);
  const lost = (ply: number): boolean => proofs[ply + 1] === 1;
  const last = losers.at(-1);
  let losing: number | undefined;
  if (last !== undefined && lost(last)) losing = losers.findLast((ply) => proofs[ply] !== -1);
  else if (last !== undefined && left(last) < HOPELESS)
    [losing] = losers.toSorted((a, b) => cost(b) - cost(a));

  const findings: Finding[] = missed.map((ply) => ({ kind: 'missed-win', ply }));
  if (losing !== undefined) findings.push({ kind: 'losing-move', ply: losing });
  return {
    chances: forMover.map((chance, ply) =>
      chance === undefined || colourAt(ply) === 'black' ? chance : 1 - chance,
    ),
    findings: findings.sort((a, b) => a.ply - b.ply),
  };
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

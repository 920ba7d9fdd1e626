import { botSeed } from '../bot-seed.ts';
import { checkThrow, diceFaults } from '../dice/check.ts';
import type { Game, Seat } from '../game.ts';
import { isRefused, type Refusal } from '../refusal.ts';
import { winnersOnScores } from '../results.ts';
import type { MatchRecord, RecordedMove } from './record.ts';
import { openingState, replayChange, replayMove, steps } from './replay.ts';
import { openingScene, sceneAfter } from './scene.ts';

export interface Verdict {
  /** The first thing that is wrong. `ply` counts moves from 1, and is null for the result. */
  readonly fault: (Refusal & { readonly ply: number | null }) | null;
  /** The counts are of what was checked before any fault. */
  readonly moves: number;
  readonly throws: number;
  /** Throws without a fresh nonce, which the server could foresee but not choose. */
  readonly foreseeable: number;
  readonly botMoves: number;
}

/**
 * Checks a record's moves, dice and result, and that the dice bots played as their public
 * strategies must, which shows that they did not peek.
 */
export function verifyRecord(game: Game, record: MatchRecord): Verdict {
  const { rules } = game;
  const tally = { moves: 0, throws: 0, foreseeable: 0, botMoves: 0 };
  let state = openingState(rules, record);
  let scene = openingScene(record);

  function faultIn(step: RecordedMove): Refusal | null {
    const player = scene.seats[step.seat];
    if (!player) return { code: 'empty-seat', message: 'Nobody was playing in that seat.' };
    const played = replayMove(rules, state, step);
    if (isRefused(played)) return played.error;

    if (step.timedOut && rules.timeoutMove(state, step.seat) !== step.move) {
      return { code: 'wrong-timeout', message: 'That is not the move that a timeout makes.' };
    }

    const bot = scene.dice && player.bot !== undefined ? game.bots[player.bot] : undefined;
    if (bot) {
      const choice = bot.choose(state, step.seat, botSeed(record.id, record.match, tally.moves));
      if (choice !== step.move) {
        return { code: 'wrong-bot-move', message: `${player.bot} plays "${choice}" here.` };
      }
      tally.botMoves++;
    }
    if (step.dice) {
      const code = checkThrow(scene, step);
      if (code) return { code, message: diceFaults[code] };
      tally.throws++;
      if (!step.proof?.fresh) tally.foreseeable++;
    }
    state = played.state;
    return null;
  }

  for (const step of steps(record)) {
    if ('type' in step) {
      state = replayChange(rules, state, step);
    } else {
      const fault = faultIn(step);
      if (fault) return { ...tally, fault: { ...fault, ply: tally.moves + 1 } };
      tally.moves++;
    }
    scene = sceneAfter(scene, step);
  }

  const remaining = scene.seats.flatMap((player, seat) => (player ? [seat] : []));
  if (isResultEarned(game, state, record, remaining)) return { ...tally, fault: null };
  const message = 'The result does not follow from the moves.';
  return { ...tally, fault: { code: 'wrong-result', message, ply: null } };
}

function isResultEarned(
  { rules }: Game,
  state: unknown,
  { result, moves, changes }: MatchRecord,
  remaining: readonly Seat[],
): boolean {
  const next = rules.next(state);
  const claimed = result?.winners.toSorted().join();
  if (next.kind === 'over') {
    const last = changes.at(-1);
    const isWalkout = last?.type === 'leave' && last.ply === moves.length;
    const reasons = isWalkout ? ['resignation', 'timeout'] : [next.result.reason];
    return (
      claimed === next.result.winners.toSorted().join() && reasons.includes(result?.reason ?? '')
    );
  }
  if (!result) return true;
  if (result.reason === 'agreement' || result.reason === 'called-off') return claimed === '';
  if (result.reason !== 'host-ended' && result.reason !== 'too-long') return false;
  return claimed === winnersOnScores(rules, state, remaining).toSorted().join();
}

import { botSeed } from '../bot-seed.ts';
import { checkThrow, diceFaults } from '../dice/check.ts';
import type { Game, Rules } from '../game.ts';
import {
  type Participant,
  participantAt,
  returning,
  withArrival,
  withDeparture,
} from '../participants.ts';
import { isRefused, type Refusal, type Refused } from '../refusal.ts';
import type { MatchResult } from '../results.ts';
import type { RecordedMove, RecordedPlayer, RecordFile } from './record.ts';
import { openingState, replayChange, steps } from './replay.ts';
import { replayMove } from './replay-move.ts';
import { openingScene, sceneAfter, sceneBefore } from './scene.ts';
import { earnedResult } from './verify-result.ts';

export interface Verification {
  /** The first thing that is wrong. `ply` counts moves from 1, and is null for the result. */
  readonly fault: (Refusal & { readonly ply: number | null }) | null;
  /** The counts are of what was checked before any fault. */
  readonly moves: number;
  readonly throws: number;
  /** Throws without a fresh nonce, which the server could foresee but not choose. */
  readonly foreseeable: number;
  readonly botMoves: number;
  /** If the match is over and nothing is wrong: its result as it is ranked today. */
  readonly outcome?: { readonly result: MatchResult; readonly players: readonly Participant[] };
}

/**
 * Checks a record's moves, dice and result, and that the dice bots played as their public
 * strategies must, which shows that they did not peek.
 */
export function verifyRecord(game: Game, record: RecordFile): Verification {
  const { rules } = game;
  const counts = { moves: 0, throws: 0, foreseeable: 0, botMoves: 0 };
  let state = openingState(rules, record);
  let scene = openingScene(record);
  let unnamed = 0;
  const identified = (
    { person, name, seat, bot }: RecordedPlayer,
    earlier?: Participant,
  ): Participant => ({
    person: person || (earlier?.person ?? String(unnamed++)),
    name,
    seat,
    bot,
  });
  let players: readonly Participant[] = record.players.map((player) => identified(player));

  function faultIn(step: RecordedMove): Refusal | null {
    const player = participantAt(players, step.seat);
    if (!player) return { code: 'empty-seat', message: 'Nobody was playing in that seat.' };
    if (step.person && step.person !== player.person) {
      return { code: 'wrong-person', message: 'Somebody else was playing in that seat.' };
    }
    const played = judge(rules, state, step);
    if (isRefused(played)) return played.error;

    const bot = scene.dice && player.bot !== undefined ? game.bots[player.bot] : undefined;
    if (bot) {
      const choice = bot.choose(state, step.seat, botSeed(record.id, record.match, counts.moves));
      if (choice !== step.move) {
        return { code: 'wrong-bot-move', message: `${player.bot} plays "${choice}" here.` };
      }
      counts.botMoves++;
    }
    if (step.dice) {
      scene = sceneBefore(scene, step);
      const code = checkThrow(scene, step);
      if (code) return { code, message: diceFaults[code] };
      counts.throws++;
      if (!step.proof?.fresh) counts.foreseeable++;
    }
    state = played.state;
    return null;
  }

  for (const step of steps(record)) {
    if ('type' in step) {
      state = replayChange(rules, state, step);
      players =
        step.type === 'join'
          ? withArrival(players, identified(step, returning(players, step)))
          : withDeparture(players, step.seat, {
              score: rules.score(state, step.seat),
              exit: step.exit,
            });
    } else {
      const fault = faultIn(step);
      if (fault) return { ...counts, fault: { ...fault, ply: counts.moves + 1 } };
      counts.moves++;
    }
    scene = sceneAfter(scene, step);
  }

  if (!record.result && rules.next(state).kind !== 'over') return { ...counts, fault: null };
  const result = earnedResult({ rules, options: record.options, state, players }, record);
  if (result) return { ...counts, fault: null, outcome: { result, players } };
  const message = 'The result does not follow from the moves.';
  return { ...counts, fault: { code: 'wrong-result', message, ply: null } };
}

/** The state after a move and its dice, or why the rules would not have allowed it. */
function judge(
  rules: Rules,
  state: unknown,
  step: RecordedMove,
): { readonly state: unknown } | Refused {
  const { seat, move, dice, elapsedMs } = step;
  const wrong = (code: string, message: string): Refused => ({ error: { code, message } });
  if (step.away) {
    return !dice && rules.awayMove?.(state, seat) === move
      ? { state: replayMove(rules, state, step) }
      : wrong('wrong-skip', 'That is not how a player who is away is passed over.');
  }
  const played = rules.play(state, seat, move, elapsedMs);
  if (isRefused(played)) return played;
  // A replay reads only the recorded spelling, and would take any other for a different move.
  if (played.move !== move)
    return wrong('wrong-spelling', `A table records it as "${played.move}".`);
  const next = rules.next(played.state);
  const count = next.kind === 'dice' ? next.count : undefined;
  if (dice?.length !== count) {
    return wrong(
      'wrong-dice',
      `This move throws ${count ?? 'no'} ${count === 1 ? 'die' : 'dice'}.`,
    );
  }
  if (step.timedOut && rules.timeoutMove(state, seat) !== move) {
    return wrong('wrong-timeout', 'That is not the move that a timeout makes.');
  }
  return dice ? { state: rules.land?.(played.state, dice) } : played;
}

import type { Refused } from '../refusal.ts';
import { ranksBy, type TableOutcome } from '../table/report.ts';
import { addBot, comeBack, remove, rename, withGeneratedNames } from './entrants.ts';
import { refuse } from './refusals.ts';
import { hasEnoughEntrants, isRoundUnderWay, startRound, withResult } from './rounds.ts';
import type { CommandOf, TournamentCommand } from './schemas.ts';
import { withPoints } from './scoring.ts';
import { pairingAt, type State, type World, withEntrant, withHead } from './state.ts';
import type { Format } from './view.ts';

type Decision = State | Refused;

const AFTER_THE_END: readonly TournamentCommand['type'][] = [
  'rename',
  'remove',
  'correct',
  'end',
  'delete',
];

/**
 * Judges a command from the holder of the token with this hash. Who may do what is settled here
 * and nowhere else.
 */
export function decide(
  state: State,
  hash: string,
  command: TournamentCommand,
  world: World,
): Decision {
  const { head, roster } = state;
  const isTooLate = head.isFinished && !AFTER_THE_END.includes(command.type);

  const about = (number: number, act: (entrant: number) => Decision): Decision => {
    const entrant = roster.entrants[number];
    if (!entrant) return refuse('no-entrant');
    return entrant.status === 'removed' ? refuse('entrant-removed') : act(number);
  };
  const asEntrant = (act: (entrant: number) => Decision): Decision => {
    const number = roster.hashes.indexOf(hash);
    if (number < 0) return refuse('not-entrant');
    return isTooLate ? refuse('tournament-over') : about(number, act);
  };

  if (command.type === 'withdraw')
    return asEntrant((entrant) => withEntrant(state, entrant, { status: 'withdrawn' }));
  if (command.type === 'return') return asEntrant((entrant) => comeBack(state, entrant));
  if (hash !== head.organiserHash) return refuse('not-organiser');
  if (isTooLate) return refuse('tournament-over');

  switch (command.type) {
    case 'start':
      return start(state, command, world);
    case 'pause':
    case 'resume':
      return withHead(state, { paused: command.type === 'pause' });
    case 'configure':
      return configure(state, command);
    case 'add-bot':
      return addBot(state, command.bot);
    case 'rename':
      return about(command.entrant, (entrant) => rename(state, entrant, command.name));
    case 'remove':
      return about(command.entrant, (entrant) => remove(state, entrant));
    case 'correct':
      return correct(state, command);
    case 'end':
      return withHead(state, { isFinished: true });
    case 'delete':
      return state;
  }
}

function start(state: State, { round }: CommandOf<'start'>, world: World): Decision {
  if (isRoundUnderWay(state)) return refuse('round-under-way');
  if (round !== undefined && round !== state.rounds.length + 1) return refuse('stale-round');
  return hasEnoughEntrants(state) ? startRound(state, world) : refuse('too-few-entrants');
}

function configure(state: State, command: CommandOf<'configure'>): State {
  const { head } = state;
  const { breakMs = head.breakMs, showUpMs = head.showUpMs, manual = head.manual } = command;
  const { generatedNames = head.generatedNames, locked = head.locked } = command;
  const nextRoundAt = head.nextRoundAt && head.nextRoundAt + breakMs - head.breakMs;
  const named = generatedNames && !head.generatedNames ? withGeneratedNames(state) : state;
  return withHead(named, { breakMs, showUpMs, manual, generatedNames, locked, nextRoundAt });
}

function correct(state: State, command: CommandOf<'correct'>): Decision {
  const { format } = state.head;
  const pairing = pairingAt(state, command.table);
  if (!pairing) return refuse('no-pairing');
  if (format === 'knockout' && pairing.round < state.rounds.length) return refuse('result-settled');
  const ranking = rankingIn(command, format);
  const isWhole = ranking?.ranks.flat().sort().join() === [...pairing.entrants.keys()].join();
  if (!ranking || !isWhole) return refuse('bad-result');
  const outcome = { ...ranking, reason: 'corrected', matches: pairing.result?.matches ?? 0 };
  return withResult(state, pairing, { ...withPoints(format, outcome), corrected: true });
}

function rankingIn(
  { ranks, timesMs }: CommandOf<'correct'>,
  format: Format,
): Pick<TableOutcome, 'ranks' | 'timesMs'> | undefined {
  if (format === 'race') {
    const ranks = ranksBy(timesMs?.map((ms) => -(ms || Infinity)) ?? []);
    return { ranks, timesMs: timesMs?.map((ms) => ms || null) };
  }
  const groups = ranks?.filter((group) => group.length > 0);
  return groups && (format !== 'knockout' || groups.length > 1) ? { ranks: groups } : undefined;
}

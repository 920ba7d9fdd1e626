import type { Rules } from '../../../core/game.ts';
import type { InitialPlayer } from '../../table/session/set-up.ts';

type Mode = 'friend' | 'computer' | 'local' | 'alone';

/** A new table's seating, as its options allow it. */
interface Plan {
  readonly mode: Mode;
  readonly seats: number;
  readonly bot: string;
  readonly botStarts: boolean;
  /** The host takes no seat. */
  readonly watches: boolean;
}

/** What the host has picked so far. A change of options may rule some of it out. */
export interface Preferences extends Partial<Omit<Plan, 'bot'>> {
  /** The bot's place among those on offer, weakest first. It holds when options change the names. */
  readonly level?: number;
}

interface Choices {
  readonly modes: readonly Mode[];
  readonly seatCounts: readonly number[];
  readonly bots: readonly string[];
  readonly plan: Plan;
}

/** What can be chosen under these options, and the plan that comes closest to the preferences. */
export function choicesFor(rules: Rules, options: unknown, preferences: Preferences): Choices {
  const { min, max, usual } = rules.seating(options);
  const fewest = Math.max(2, min);
  const company = Array.from({ length: max - fewest + 1 }, (_, index) => fewest + index);
  const together = among(company, preferences.seats, Math.max(fewest, usual));
  const bots = rules.botNames(options, together);

  const offered: [Mode, boolean][] = [
    ['friend', max > 1],
    ['computer', max > 1 && bots.length > 0],
    ['local', max > 1],
    ['alone', min === 1],
  ];
  const modes = offered.filter(([, isOffered]) => isOffered).map(([mode]) => mode);
  const mode = among(modes, preferences.mode, usual === 1 ? 'alone' : 'friend');
  const { level = Math.floor((bots.length - 1) / 2) } = preferences;
  const plan = {
    mode,
    seats: mode === 'alone' ? 1 : together,
    bot: bots[level] ?? bots.at(-1) ?? '',
    botStarts: preferences.botStarts ?? false,
    watches: mode === 'friend' && preferences.watches === true,
  };
  return { modes, seatCounts: mode === 'alone' ? [1] : company, bots, plan };
}

function among<Value>(
  allowed: readonly Value[],
  preferred: Value | undefined,
  usual: Value,
): Value {
  return preferred !== undefined && allowed.includes(preferred) ? preferred : usual;
}

/** In seat order, given the names of the people at this device. */
export function playersOf(plan: Plan, names: readonly string[]): InitialPlayer[] {
  const people = names.map((name) => ({ name }));
  if (plan.mode !== 'computer') return people;
  const bots = Array.from({ length: plan.seats - 1 }, () => ({ bot: plan.bot }));
  return plan.botStarts ? [...bots, ...people] : [...people, ...bots];
}

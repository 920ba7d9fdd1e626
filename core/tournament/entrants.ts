import { gameOf } from '../games/catalog.ts';
import { isRefused, type Refused } from '../refusal.ts';
import type { Region } from '../regions.ts';
import { nameUnlike } from '../table/people.ts';
import { refuse as refuseTable } from '../table/refusals.ts';
import { hashToken } from '../table/secrets.ts';
import { botsFor, isForPairs } from './formats.ts';
import { MAX_BOTS, MAX_ENTRANTS, MAX_ROUND_ROBIN_ENTRANTS } from './limits.ts';
import { refuse } from './refusals.ts';
import type { Entry } from './schemas.ts';
import { isEntryOpen, type Roster, type State, withEntrant } from './state.ts';
import type { Entrant } from './view.ts';

/** Pictures need no translating, and none of these is an insult. */
const ANIMALS = [...'🦊🐼🦉🐬🦁🐧🦋🐙🐨🐝🦄🐯🦜🐳🦒🦓🦔🦩🦘🦚'];

/** What is kept of a person, and shown to nobody. */
interface Person {
  readonly hash: string;
  readonly region: Region | null;
}

export function enter(state: State, person: Person, { name, invite = '' }: Entry): State | Refused {
  const { hash } = person;
  const { head, roster } = state;
  const known = roster.entrants[roster.hashes.indexOf(hash)];
  if (known) return known.status === 'removed' ? refuse('entrant-removed') : state;
  // Comparing hashes keeps the time taken from telling how much of a guess was right.
  const isInvited = hash === head.organiserHash || hashToken(invite) === hashToken(head.invite);
  if (!isInvited) return refuse('no-invitation');
  if (name === undefined && !head.generatedNames) return refuse('no-name');
  return admit(state, person, { name: name ?? '', status: 'active' });
}

export function addBot(state: State, bot: string): State | Refused {
  const { table } = state.head;
  if (!botsFor(gameOf(table.game), table).includes(bot)) return refuseTable('unknown-bot');
  const bots = state.roster.entrants.filter((one) => one.bot && one.status !== 'removed');
  if (bots.length >= MAX_BOTS) return refuse('too-many-bots');
  return admit(state, null, { name: bot, status: 'active', bot });
}

/** Enters the people of another tournament, with the tokens that they had there. */
export function carryOver(state: State, { entrants, hashes, regions }: Roster): State | Refused {
  return entrants.reduce<State | Refused>((next, { name, status }, number) => {
    const hash = hashes[number];
    if (isRefused(next) || !hash || status === 'removed') return next;
    return admit(next, { hash, region: regions[number] ?? null }, { name, status });
  }, state);
}

function admit(state: State, person: Person | null, newcomer: Entrant): State | Refused {
  const { head, roster, rounds } = state;
  const { entrants, hashes, regions } = roster;
  if (!isEntryOpen(state)) return refuse('entry-closed');
  const most = head.format === 'round-robin' ? MAX_ROUND_ROBIN_ENTRANTS : MAX_ENTRANTS;
  const staying = entrants.filter(({ status }) => status !== 'removed');
  // Those who were removed keep their numbers, so they too are bounded.
  if (staying.length >= most || entrants.length >= 2 * MAX_ENTRANTS)
    return refuse('tournament-full');
  const wanted = head.generatedNames && person ? generatedName(entrants.length) : newcomer.name;
  const entrant = {
    ...newcomer,
    name: nameUnlike(staying, wanted),
    ...(head.format === 'swiss' && rounds.length > 0 && { late: true as const }),
  };
  return {
    ...state,
    roster: {
      entrants: [...entrants, entrant],
      hashes: [...hashes, person?.hash ?? null],
      regions: [...regions, person?.region ?? null],
    },
  };
}

function generatedName(number: number): string {
  return `${ANIMALS[number % ANIMALS.length]} ${number + 1}`;
}

export function withGeneratedNames(state: State): State {
  const entrants = state.roster.entrants.map((entrant, number) =>
    entrant.bot ? entrant : { ...entrant, name: generatedName(number) },
  );
  return { ...state, roster: { ...state.roster, entrants } };
}

export function rename(state: State, number: number, wanted: string): State {
  const others = state.roster.entrants.filter(
    ({ status }, other) => other !== number && status !== 'removed',
  );
  return withEntrant(state, number, { name: nameUnlike(others, wanted) });
}

/** The name goes too, since it may be why. */
export function remove(state: State, number: number): State {
  return withEntrant(state, number, { status: 'removed', name: `#${number + 1}` });
}

export function comeBack(state: State, number: number): State | Refused {
  const [first] = state.rounds;
  const hasPlace =
    !first ||
    !isForPairs(state.head.format) ||
    first.pairings.some(({ entrants }) => entrants.includes(number));
  return hasPlace ? withEntrant(state, number, { status: 'active' }) : refuse('entry-closed');
}

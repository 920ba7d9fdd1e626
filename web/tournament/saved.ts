import { deriveKey } from '../../client/shared-nonces.ts';
import { MAX_SEATS } from '../../core/limits.ts';
import { SEAT_LINK, tournamentPath } from '../../core/protocol/paths.ts';
import { type Stored, stored } from '../lib/storage.ts';
import { ownNonceKey } from '../table/session/nonce-key.ts';

/** What this device remembers of a tournament. */
export interface SavedTournament {
  /** The entrant's and the organiser's. The tournament says which is which. */
  readonly tokens: readonly string[];
  readonly invite?: string;
  /** Came with a projector's link, which shows it without being the organiser's. */
  readonly code?: string;
  /** Came with a private link, so that this device sends the same nonces as the other. */
  readonly nonceKey?: string;
  /** The entrant's table that was last opened here. Nobody is taken to the same one twice. */
  readonly visited?: string;
  /** This device has gone on to the next tournament, and may now look back at this one. */
  readonly hasGoneOn?: boolean;
  /** 1 once the entry has gone through. Until then the tournament will not report to the player's list. */
  readonly seated?: number;
  /** By the device's clock. */
  readonly openedAt?: number;
}

export function savedTournament(id: string): Stored<SavedTournament> {
  return stored<SavedTournament>(`tournament.${id}`, { tokens: [] });
}

export function remember(id: string, change: Partial<SavedTournament>): void {
  const saved = savedTournament(id);
  saved.set({ ...saved.get(), ...change });
}

export function keepTokens(id: string, tokens: readonly string[]): void {
  const all = new Set([...savedTournament(id).get().tokens, ...tokens]);
  remember(id, { tokens: [...all].slice(0, MAX_SEATS + 1), openedAt: Date.now() });
}

function nonceKeyOf(id: string): string {
  return savedTournament(id).get().nonceKey ?? ownNonceKey(id);
}

/** The key of an entrant's nonces at one board, which is the same on all their devices. */
export function boardNonceKey(id: string, tableId: string): string {
  return deriveKey(nonceKeyOf(id), tableId);
}

/** Gives another device whatever these tokens are to the tournament. */
export function privateLink(id: string, tokens: readonly string[]): string {
  return `${location.origin}${tournamentPath(id)}#${SEAT_LINK}${tokens.join('.')}&dice=${nonceKeyOf(id)}`;
}

/** Keeps what the address brings. False if it is a private link that was cut short. */
export function readFragment(id: string): boolean {
  const fragment = location.hash.slice(1);
  const fields = new URLSearchParams(fragment);
  if (!fragment.startsWith(SEAT_LINK)) {
    // Chat apps often take the punctuation after a link to be part of it.
    const invite = /^[\w-]+/.exec(fragment)?.[0];
    const code = fields.get('code')?.match(/^\w{6}/)?.[0];
    if (invite) remember(id, { invite, ...(code && { code }) });
    return true;
  }
  const [tokens, key] = ['seat', 'dice'].map((name) => fields.get(name)?.match(/[0-9a-f]{64}/g));
  if (tokens) keepTokens(id, tokens);
  if (key) remember(id, { nonceKey: key[0] });
  // Left in the address bar, it would be shared along with the tournament.
  history.replaceState(null, '', location.pathname + location.search);
  return Boolean(tokens);
}

/** Opens the table as by its seat's private link, and leaves no page behind for Back to bounce off. */
export function goToBoard(id: string, tableId: string, token: string): void {
  location.replace(`/t/${tableId}#${SEAT_LINK}${token}&dice=${boardNonceKey(id, tableId)}`);
}

/** Takes this device's tokens on to the tournament that follows, where they hold too. */
export function goOn(id: string, next: string, suffix = ''): void {
  const { tokens } = savedTournament(id).get();
  if (tokens.length > 0) {
    keepTokens(next, tokens);
    remember(next, { nonceKey: nonceKeyOf(id) });
  }
  remember(id, { hasGoneOn: true });
  location.assign(tournamentPath(next) + suffix);
}

export function goOnOnce(id: string, next: string): void {
  if (!savedTournament(id).get().hasGoneOn) goOn(id, next);
}

// Keeps the seats in this browser's storage and those in the player's list in step.
import { MAX_MESSAGE_BYTES, MAX_SEATS } from '../../core/limits.ts';
import type { Holding } from '../../core/player/schemas.ts';
import { KINDS, nameOf, type Place } from '../../core/player/summary.ts';
import { isOnDevice } from '../../core/protocol/paths.ts';
import { isRefused, type Refused } from '../../core/refusal.ts';
import { hashToken } from '../../core/table/secrets.ts';
import { ensurePlayerKey, playerKey } from '../lib/player-key.ts';
import { type Stored, stored, storedUnder } from '../lib/storage.ts';
import { callPlayer } from './api.ts';

/** Opening a place sends it again after this long, in case it was forgotten on another device. */
const SEND_AGAIN_AFTER_MS = 86_400_000;

/** What a table's or a tournament's page has saved, as far as it matters here. */
interface Saved {
  readonly tokens: readonly string[];
  readonly bots?: readonly string[];
  /** A table stops reporting to a player who leaves it, so a return is news to the list. */
  readonly seated?: number | undefined;
  /** Without it, the place is not listed. */
  readonly openedAt?: number | undefined;
}

/** By name, what the list is known to have. */
const sent = stored<Readonly<Record<string, { digest: string; at: number } | undefined>>>(
  'player-sent',
  {},
);

export function savedAt(place: Place): Stored<Saved> {
  return stored<Saved>(nameOf(place), { tokens: [] });
}

/** It covers the key, so that a new key's list is sent everything. */
function digestOf(key: string, { tokens, bots = [], seated }: Saved): string {
  return hashToken([key, seated, ...[...tokens, ...bots].sort()].join()).slice(0, 8);
}

function noteSent(key: string, places: readonly (Place & Saved)[]): void {
  const notes = places.map((one) => [nameOf(one), { digest: digestOf(key, one), at: Date.now() }]);
  sent.set({ ...sent.get(), ...Object.fromEntries(notes) });
}

/** Without the games that only this device knows of. */
function allSaved(): (Place & Saved)[] {
  return KINDS.flatMap((kind) =>
    storedUnder<Saved>(`${kind}.`).map(([id, saved]) => ({ ...saved, kind, id })),
  ).filter(({ id }) => !isOnDevice(id));
}

function opened(): (Place & Saved & { readonly openedAt: number })[] {
  return allSaved().flatMap(({ openedAt, ...one }) =>
    openedAt && one.tokens.length > 0 ? { ...one, openedAt } : [],
  );
}

export function dropHoldings(): void {
  for (const place of allSaved()) savedAt(place).set({ tokens: [] });
  sent.set({});
}

export function hasHoldings(): boolean {
  return opened().length > 0;
}

/** The oldest first. */
function unsent(): (Place & Saved)[] {
  return opened()
    .filter((one) => {
      const { digest, at = 0 } = sent.get()[nameOf(one)] ?? {};
      return digest !== digestOf(playerKey.get(), one) || one.openedAt > at + SEND_AGAIN_AFTER_MS;
    })
    .sort((one, other) => one.openedAt - other.openedAt);
}

function bodyFor(places: readonly (Place & Saved)[]): object {
  return {
    holdings: places.map(({ kind, id, tokens, bots }) => ({
      kind,
      id,
      tokens,
      bots: bots?.slice(-MAX_SEATS),
    })),
  };
}

/** Adds what this browser holds to the list, as much at a time as a request takes. */
export async function sendHoldings(): Promise<object | Refused> {
  const rest = unsent();
  while (rest.length > 0) {
    const key = ensurePlayerKey();
    const isTooLarge = (_: Place, index: number): boolean =>
      JSON.stringify(bodyFor(rest.slice(0, index + 1))).length > MAX_MESSAGE_BYTES;
    const tooMany = rest.findIndex(isTooLarge);
    const batch = rest.splice(0, tooMany < 0 ? rest.length : Math.max(1, tooMany));
    const answer = await callPlayer(key, 'holdings', bodyFor(batch));
    if (isRefused(answer)) return answer;
    noteSent(key, batch);
  }
  return {};
}

/** Gives this browser the seats that the list has from other devices. */
export async function fetchHoldings(): Promise<{ readonly holdings: Holding[] } | Refused> {
  const key = playerKey.get();
  const answer = await callPlayer<{ holdings: Holding[] }>(key, 'holdings');
  if (isRefused(answer) || key !== playerKey.get()) return answer;
  for (const { tokens, bots, ...place } of answer.holdings) {
    const saved = savedAt(place);
    const old = saved.get();
    saved.set({
      ...old,
      tokens: [...new Set([...old.tokens, ...tokens])].slice(0, MAX_SEATS + 1),
      bots: [...new Set([...(old.bots ?? []), ...bots])].slice(-MAX_SEATS),
      openedAt: old.openedAt ?? Date.now(),
    });
  }
  noteSent(
    key,
    answer.holdings.map((one) => ({ ...one, seated: savedAt(one).get().seated })),
  );
  return answer;
}

/** The browser keeps its tokens, so opening the place's link brings it back. */
export async function forget(place: Place): Promise<object | Refused> {
  const { kind, id } = place;
  const answer = await callPlayer(playerKey.get(), 'forget', { kind, id });
  if (isRefused(answer)) return answer;
  savedAt(place).set({ ...savedAt(place).get(), openedAt: undefined });
  sent.set({ ...sent.get(), [nameOf(place)]: undefined });
  return answer;
}

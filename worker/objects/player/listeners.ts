// The calls between a player's object and the objects that it listens to. Reports cross as JSON.
import {
  type Listener,
  Listeners,
  type Report,
  type Source,
} from '../../../core/player/listeners.ts';
import type { Place } from '../../../core/player/summary.ts';
import type { Outbox } from '../../../core/room/outbox.ts';
import { keyedStore } from '../../keyed-store.ts';
import { mayBeTable, mayBeTournament, player, table, tournament } from '../stubs.ts';

interface Host {
  readonly kv: SyncKvStorage;
  readonly outbox: Pick<Outbox, 'post'>;
  alarmBy(at: number): void;
}

/** The players who listen to a table's or a tournament's object. Its outbox calls them `player/<id>`. */
export function openListeners(
  place: Place,
  source: Source,
  { kv, outbox, alarmBy }: Host,
): Listeners {
  return new Listeners(
    {
      store: keyedStore(kv, 'listener/'),
      outbox: { post: (id) => outbox.post(`player/${id}`) },
      now: () => Date.now(),
      alarmBy,
      tell: (id, report) => player(id).tell(place, JSON.stringify(report)),
    },
    source,
  );
}

export async function listenAt(
  { kind, id }: Place,
  playerId: string,
  listener: Listener,
): Promise<Report | null> {
  const object =
    kind === 'table'
      ? (await mayBeTable(id)) && table(id)
      : (await mayBeTournament(id)) && tournament(id);
  return object ? JSON.parse(await object.listen(playerId, listener)) : null;
}

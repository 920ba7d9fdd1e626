// Tables that live in this browser alone. They are the server's `Room`, so every game has them.
import { newNonce } from '../../client/random.ts';
import type { FirstView } from '../../core/protocol/messages.ts';
import { DEVICE_ID_PREFIX } from '../../core/protocol/paths.ts';
import { isRefused, type Refused } from '../../core/refusal.ts';
import type { Room } from '../../core/room/room.ts';
import { read } from '../../core/schemas.ts';
import { refuse } from '../../core/table/refusals.ts';
import { NewTable } from '../../core/table/schemas.ts';
import type { View } from '../../core/table/view.ts';
import { deviceSources } from '../lib/device-sources.ts';
import { DeviceHost } from './host.ts';
import { DeviceSocket } from './socket.ts';

async function create(
  token: string,
  request: NewTable,
): Promise<(View & { readonly invite: string }) | Refused> {
  const checked = read(NewTable, { ...request, listed: false });
  if (isRefused(checked)) return checked;
  const id = DEVICE_ID_PREFIX + newNonce().slice(0, 12);
  const host = new DeviceHost(id);
  const created = await host.run((room) => room.create(id, token, checked.value));
  host.evict();
  return isRefused(created) ? created : { ...created.view, invite: created.invite };
}

function recordOf(room: Room, match?: number): Blob | Refused {
  const record = room.reader.record(match);
  return isRefused(record) ? record : new Blob([JSON.stringify(record)]);
}

function allRecords(room: Room): Blob {
  const parts: string[] = [];
  for (let after: number | undefined = 0; after !== undefined;) {
    const { lines, next } = room.reader.records(after);
    parts.push(lines);
    after = next;
  }
  return new Blob(parts);
}

/** Starts the table in this page, where `sourceOf` then finds it. */
async function open(id: string): Promise<FirstView | Refused> {
  const host = new DeviceHost(id);
  const first = await host.run((room) => {
    room.alarm();
    return room.view ? { view: room.view, now: Date.now() } : refuse('no-table');
  });
  if (isRefused(first)) return first;
  host.keepRunning();
  deviceSources.set(id, {
    WebSocket: DeviceSocket.bind(null, host),
    probe: () => host.run(() => ({ error: null })).then(({ error }) => error),
    record: (match) => host.run((room) => recordOf(room, match)),
    records: () => host.run(allRecords),
    matches: (after) => host.run((room) => room.reader.matches(after)),
    events: (after, upTo) => host.run((room) => room.reader.events(after, upTo)),
  });
  return first;
}

export default { create, open };

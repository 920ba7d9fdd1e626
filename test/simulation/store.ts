import { KEPT_CHAT_LINES } from '../../core/limits.ts';

/** Keeps text, as the real store does, so that nothing is shared with the running table. */
export function memoryStore(world, service) {
  let refusedAt = null;
  const store = {
    rows: [],
    secrets: null,
    finished: [],
    said: [],
    matches: (after, limit = Infinity) =>
      store.finished.slice(after, after + limit).map((text) => JSON.parse(text)),
    chat: () => store.said.slice(-KEPT_CHAT_LINES).map((text) => JSON.parse(text)),
    history(seq, lastSeq = Infinity) {
      const rows = store.rows.filter((row) => row.seq >= seq && row.seq <= lastSeq);
      const events = rows.flatMap((row) => JSON.parse(row.events));
      return { opening: JSON.parse(rows[0].snapshot), events };
    },
    eventsFrom: (seq, commands) =>
      store.rows
        .filter((row) => row.seq >= seq)
        .slice(0, commands)
        .flatMap((row) => JSON.parse(row.events)),
    load() {
      if (!store.secrets) return null;
      const { seq } = store.rows.findLast((row) => row.snapshot);
      return { ...store.history(seq), secrets: JSON.parse(store.secrets) };
    },
    save({ entry, secrets, match, said }) {
      if (service.isDiskFull) {
        refusedAt ??= service.now();
        service.noteRefusal();
        throw new Error('The disk is full');
      }
      refusedAt = null;
      if (entry)
        store.rows.push({
          ...entry,
          snapshot: JSON.stringify(entry.snapshot),
          trueAt: world.now(),
        });
      if (match) store.finished.push(JSON.stringify(match));
      if (said) store.said.push(JSON.stringify(said));
      if (secrets) store.secrets = JSON.stringify(secrets);
    },
    audience: () => store.audienceText && JSON.parse(store.audienceText),
    saveAudience(audience) {
      if (service.isDiskFull) throw new Error('The disk is full');
      store.audienceText = JSON.stringify(audience);
    },
    refusedAt: () => refusedAt,
    erase() {
      store.rows = [];
      store.secrets = null;
    },
  };
  return store;
}

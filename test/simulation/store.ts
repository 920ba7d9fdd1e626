import { MemoryStore } from '../../core/room/memory-store.ts';

/** A store whose disk can fill, and whose rows say when they were really written. */
export function memoryStore(world, service) {
  let refusedAt = null;
  return new (class extends MemoryStore {
    save(write) {
      if (service.isDiskFull) {
        refusedAt ??= service.now();
        service.noteRefusal();
        throw new Error('The disk is full');
      }
      refusedAt = null;
      super.save({ ...write, entry: write.entry && { ...write.entry, trueAt: world.now() } });
    }

    saveAudience(audience) {
      if (service.isDiskFull) throw new Error('The disk is full');
      super.saveAudience(audience);
    }

    refusedAt() {
      return refusedAt;
    }
  })();
}

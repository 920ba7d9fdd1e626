/** An object's alarm. Setting it costs a write, so it only ever moves earlier. */
export class Alarm {
  #at: number | null = null;
  readonly #storage: DurableObjectStorage;

  constructor(ctx: DurableObjectState) {
    this.#storage = ctx.storage;
    void ctx.blockConcurrencyWhile(async () => {
      this.#at = await ctx.storage.getAlarm();
    });
  }

  ringBy(at: number): void {
    if (this.#at !== null && this.#at <= at) return;
    this.#at = at;
    void this.#storage.setAlarm(at);
  }

  noteRinging(): void {
    this.#at = null;
  }
}

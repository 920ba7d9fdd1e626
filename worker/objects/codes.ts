import { BaseObject } from '../base-object.ts';
import { newCode } from '../ids.ts';

/** Which tournament each join code belongs to. Whether entry is open is for that tournament to say. */
export class CodesObject extends BaseObject {
  claim(tournament: string): string {
    const code = newCode();
    if (this.find(code)) return this.claim(tournament);
    this.ctx.storage.kv.put(code, tournament);
    return code;
  }

  find(code: string): string | undefined {
    return this.ctx.storage.kv.get<string>(code);
  }

  /** A repeat must not take the code from its next owner. */
  free(code: string, tournament: string): void {
    if (this.find(code) === tournament) this.ctx.storage.kv.delete(code);
  }
}

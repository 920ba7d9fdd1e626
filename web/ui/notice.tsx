import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { isRefused, type Refusal } from '../../core/refusal.ts';

const SHOWN_MS = 4000;

export const notice = signal<{
  readonly text: string;
  readonly id: number;
  readonly isRefusal: boolean;
} | null>(null);
let timer = 0;

/** Shows a line over the page for a moment. */
export function notify(text: string, isRefusal = false): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    notice.value = null;
  }, SHOWN_MS);
  notice.value = { text, id: timer, isRefusal };
}

type Refusals = Readonly<Record<string, string>>;

/** The table's strings fill this in. They are too heavy to come before the board. */
export const refusalTexts = signal<Refusals>({});

/** A refusal in the reader's language, or failing that in the server's own English. */
export function refusalText({ code, message }: Refusal, gameRefusals: Refusals = {}): string {
  return refusalTexts.value[code] ?? gameRefusals[code] ?? message;
}

/** Whether a command was carried out. If not, the player is told why. */
export function accepted(answer: object, gameRefusals?: Refusals): boolean {
  if (!isRefused(answer)) return true;
  notify(refusalText(answer.error, gameRefusals), true);
  return false;
}

export function Notice(): JSX.Element {
  return (
    <div class="notice" role="alert">
      {notice.value && <p key={notice.value.id}>{notice.value.text}</p>}
    </div>
  );
}

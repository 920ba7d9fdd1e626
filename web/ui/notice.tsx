import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { isRefused, type Refusal } from '../../core/refusal.ts';
import { t, textFor } from '../i18n/strings/index.ts';
import { playSound } from '../lib/sound.ts';

const SHOWN_MS = 4000;

const notice = signal<{ readonly text: string; readonly id: number } | null>(null);
let timer = 0;

/** Shows a line over the page for a moment. */
export function notify(text: string): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    notice.value = null;
  }, SHOWN_MS);
  notice.value = { text, id: timer };
}

type Refusals = Readonly<Record<string, string>>;

/** A refusal in the reader's language, or failing that in the server's own English. */
export function refusalText({ code, message }: Refusal, gameRefusals: Refusals = {}): string {
  return textFor(t().refusals, code) ?? gameRefusals[code] ?? message;
}

/** Whether a command was carried out. If not, the player is told why. */
export function accepted(answer: object, gameRefusals?: Refusals): boolean {
  if (!isRefused(answer)) return true;
  notify(refusalText(answer.error, gameRefusals));
  playSound('refused');
  return false;
}

export function Notice(): JSX.Element {
  return (
    <div class="notice" role="alert">
      {notice.value && <p key={notice.value.id}>{notice.value.text}</p>}
    </div>
  );
}

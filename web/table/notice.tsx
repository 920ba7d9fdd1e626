import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { isRefused, type Refusal } from '../../core/refusal.ts';
import type { GameUi } from '../games/board.ts';
import { playSound } from '../kit/sound.ts';
import { t, wordFor } from '../strings/index.ts';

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

export function refusalText({ code, message }: Refusal, game?: GameUi): string {
  return game?.words().refusals[code] ?? wordFor(t().refusals, code) ?? message;
}

/** Whether a command was carried out. If not, the player is told why. */
export function accepted(answer: object, game?: GameUi): boolean {
  if (!isRefused(answer)) return true;
  notify(refusalText(answer.error, game));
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

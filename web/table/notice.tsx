import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { isRefused, type Refusal } from '../../core/refusal.ts';
import type { GameUi, Words } from '../games/board.ts';
import { load } from '../kit/lazy.ts';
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

/** A refusal in the reader's language, or failing that in the server's own English. */
export async function refusalText({ code, message }: Refusal, game?: GameUi): Promise<string> {
  // The client's own come first, since nothing more can be loaded while it is offline.
  const tables: (Words['refusals'] | undefined)[] = [
    t().refusals,
    game?.words().refusals,
    () => import('../refusals/index.ts'),
  ];
  for (const table of tables) {
    const words = typeof table === 'function' ? (await load(table).catch(() => null))?.() : table;
    const text = words && wordFor(words, code);
    if (text) return text;
  }
  return message;
}

/** Whether a command was carried out. If not, the player is told why. */
export function accepted(answer: object, game?: GameUi): boolean {
  if (!isRefused(answer)) return true;
  refusalText(answer.error, game).then(notify);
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

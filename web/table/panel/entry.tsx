import type { InputHTMLAttributes, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Stored } from '../../lib/storage.ts';
import { onSubmit } from '../../ui/form.tsx';
import { Icon } from '../../ui/icon.tsx';

interface EntryProps {
  readonly label: string;
  readonly sendLabel: string;
  readonly input: InputHTMLAttributes<HTMLInputElement>;
  /** Keeps what has been typed while the box is out of sight. */
  readonly draft: Stored<string>;
  /** Resolves to whether the text was accepted. */
  send(text: string): Promise<boolean>;
}

/** A line to type and send, as for a move or for chat. */
export function Entry({ label, sendLabel, input, draft, send }: EntryProps): JSX.Element {
  const box = useRef<HTMLInputElement>(null);

  async function submit(): Promise<void> {
    const text = draft.get();
    draft.set('');
    if (await send(text)) return;
    // Refused text comes back, ahead of whatever has been typed since.
    const since = draft.get();
    draft.set(since ? `${text} ${since}` : text);
    if (since || !box.current) return;
    box.current.value = text;
    box.current.select();
  }

  return (
    <form class="entry" onSubmit={onSubmit(submit)}>
      <input
        ref={box}
        class="input"
        aria-label={label}
        required
        autocomplete="off"
        {...input}
        value={draft.get()}
        onInput={(event) => draft.set(event.currentTarget.value)}
      />
      <button type="submit" class="button icon-button" aria-label={sendLabel}>
        <Icon name="send" />
      </button>
    </form>
  );
}

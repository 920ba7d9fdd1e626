import type { InputHTMLAttributes, JSX } from 'preact';
import { onSubmit } from '../../ui/form.tsx';
import { Icon } from '../../ui/icon.tsx';

interface EntryProps {
  readonly label: string;
  readonly sendLabel: string;
  readonly input: InputHTMLAttributes<HTMLInputElement>;
  /** Resolves to whether the text was accepted. */
  send(text: string): Promise<boolean>;
}

/** A line to type and send, as for a move or for chat. */
export function Entry({ label, sendLabel, input, send }: EntryProps): JSX.Element {
  return (
    <form
      class="entry"
      onSubmit={onSubmit(async (_fields, form) => {
        const box = form.elements.namedItem('text') as HTMLInputElement;
        const text = box.value;
        box.value = '';
        // Refused text comes back to be corrected, unless the next is already being typed.
        if ((await send(text)) || box.value !== '') return;
        box.value = text;
        box.select();
      })}
    >
      <input class="input" name="text" aria-label={label} required autocomplete="off" {...input} />
      <button type="submit" class="button icon-button" aria-label={sendLabel}>
        <Icon name="send" />
      </button>
    </form>
  );
}

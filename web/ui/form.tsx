import type { JSX } from 'preact';
import { MAX_NAME_LENGTH } from '../../core/limits.ts';

export function NameInput(props: {
  readonly label: string;
  readonly initial: string;
}): JSX.Element {
  return (
    <input
      class="input"
      name="name"
      aria-label={props.label}
      placeholder={props.label}
      defaultValue={props.initial}
      maxLength={MAX_NAME_LENGTH}
      required
      pattern=".*\S.*"
      dir="auto"
      autocomplete="nickname"
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

/** Calls back with a form's fields instead of sending it. */
export function onSubmit(action: (fields: FormData) => void): (event: Event) => void {
  return (event: Event): void => {
    event.preventDefault();
    action(new FormData(event.currentTarget as HTMLFormElement));
  };
}

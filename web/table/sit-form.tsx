import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../core/limits.ts';
import { t } from '../strings/index.ts';
import { nickname, suggestedName } from './memory.ts';
import { sit, type Visit } from './visit.ts';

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
export function onSubmit(
  action: (fields: FormData, form: HTMLFormElement) => void,
): (event: Event) => void {
  return (event: Event): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    action(new FormData(form), form);
  };
}

/** The card over the board that offers a guest a seat. */
export function SitForm(props: { readonly visit: Visit }): JSX.Element {
  const { visit } = props;
  const { view } = visit.standing.value;
  const [initial] = useState(() => suggestedName(view.seats.map((player) => player?.name)));
  const first = view.seats.find((player) => player && !player.bot);
  return (
    <form
      class="card stack overlay"
      onSubmit={onSubmit((fields) => {
        nickname.set(`${fields.get('name')}`);
        sit(visit, nickname.get());
      })}
    >
      <h2>{first && !view.match ? t().invitesYou(first.name) : t().seatIsFree}</h2>
      <p class="muted" aria-hidden="true">
        {t().yourName}
      </p>
      <NameInput label={t().yourName} initial={initial} />
      <button type="submit" class="button primary" disabled={!visit.greeted.value}>
        {t().sitDown}
      </button>
      <button
        type="button"
        class="button quiet small"
        onClick={() => {
          visit.declined.value = true;
        }}
      >
        {t().justWatch}
      </button>
    </form>
  );
}

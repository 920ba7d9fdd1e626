import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/strings/index.ts';
import { NameInput, onSubmit } from '../../ui/form.tsx';
import { clockMeaning } from '../../ui/time-control.ts';
import { nickname, suggestedName } from '../session/saved-table.ts';
import { sit, type TableSession } from '../session/session.ts';

/** The card over the board that offers a guest a seat. */
export function SitForm(props: { readonly session: TableSession }): JSX.Element {
  const { session } = props;
  const { view } = session.standing.value;
  const [initial] = useState(() => suggestedName(view.seats.map((player) => player?.name)));
  const first = view.seats.find((player) => player && !player.bot);
  return (
    <form
      class="card stack overlay"
      onSubmit={onSubmit((fields) => {
        nickname.set(`${fields.get('name')}`);
        sit(session, nickname.get());
      })}
    >
      <h2>{first && !view.match ? t().invitesYou(first.name) : t().seatIsFree}</h2>
      {view.clock && <p>{clockMeaning(view.clock)}</p>}
      {view.firstTo && <p>{t().firstTo(view.firstTo)}</p>}
      {view.strict && <p>{t().strictMeans}</p>}
      <p class="muted" aria-hidden="true">
        {t().yourName}
      </p>
      <NameInput label={t().yourName} initial={initial} />
      <button type="submit" class="button primary" disabled={!session.hasConnected.value}>
        {t().sitDown}
      </button>
      <button
        type="button"
        class="button quiet small"
        onClick={() => {
          session.declined.value = true;
        }}
      >
        {t().justWatch}
      </button>
    </form>
  );
}

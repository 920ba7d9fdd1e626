import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { parse } from 'valibot';
import { PAIRING_CHOICES, type PairingChoice } from '../../../core/pairing/choices.ts';
import { isRefused } from '../../../core/refusal.ts';
import { loadGame } from '../../games/catalog.ts';
import { gameName } from '../../i18n/strings/index.ts';
import { isolated } from '../../i18n/translate.ts';
import { suggestedName } from '../../table/session/saved-table.ts';
import {
  search,
  searchFrom,
  searchTrouble,
  startSearch,
  stopSearch,
} from '../../table/session/seeking.ts';
import { setUpTable } from '../../table/session/set-up.ts';
import { t } from '../../table/strings/index.ts';
import { Button } from '../../ui/button.tsx';
import { load } from '../../ui/lazy.ts';
import { accepted, refusalText } from '../../ui/notice.tsx';
import { timeControlText } from '../../ui/time-control.ts';
import { choicesFor, playersOf } from '../new-table/plan.ts';
import './opponent-now.css';

const CHOICES = Object.keys(PAIRING_CHOICES) as PairingChoice[];

/** One tap to be paired with whoever else wants the same game. */
export function OpponentNow(): JSX.Element {
  const titleId = useId();
  return (
    <section class="opponent-now" aria-labelledby={titleId}>
      <h2 id={titleId}>{t().pairing.title}</h2>
      <div class="row even">
        {CHOICES.map((choice) => (
          <ChoiceButton key={choice} choice={choice} />
        ))}
      </div>
      <Waiting />
    </section>
  );
}

function ChoiceButton({ choice }: { readonly choice: PairingChoice }): JSX.Element {
  const { game, clock } = PAIRING_CHOICES[choice];
  const isChosen = search.value?.choice === choice;
  return (
    <button
      type="button"
      class="button"
      aria-pressed={isChosen}
      // The second half of a double tap must not end the search.
      data-meaning={isChosen}
      onClick={() => (isChosen ? stopSearch() : startSearch({ choice, name: suggestedName() }))}
    >
      <span class="visually-hidden">{t().pairing.find} </span>
      {gameName({ id: game })} <small>{timeControlText(clock)}</small>
    </button>
  );
}

function Waiting(): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  const current = search.value;
  const trouble = searchTrouble.value;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (current) box.current?.scrollIntoView({ block: 'nearest' });
  }, [current?.token]);

  async function playComputer(): Promise<void> {
    if (!current || isBusy) return;
    setBusy(true);
    const game = await loadGame(PAIRING_CHOICES[current.choice].game);
    const options = parse((await load(game.guide)).schema, {});
    const { plan } = choicesFor(game.rules, options, { mode: 'computer' });
    const request = { game: game.id, seats: plan.seats };
    const table = await setUpTable(game, request, playersOf(plan, [current.name]));
    setBusy(false);
    // An opponent who was found meanwhile comes first.
    if (isRefused(table)) accepted(table);
    else if (search.value) searchFrom(table.id);
  }

  return (
    <div class="row wrap waiting" ref={box}>
      <p role="status">
        {current &&
          (trouble ? refusalText(trouble) : t().pairing.lookingAs(isolated(current.name)))}
      </p>
      {current && (
        <>
          <Button look="small" onClick={playComputer}>
            {t().pairing.playComputer}
          </Button>
          <Button look="small" onClick={stopSearch}>
            {t().pairing.stop}
          </Button>
        </>
      )}
    </div>
  );
}

import type { JSX } from 'preact';
import { search, stopSearch } from '../../table/session/seeking.ts';
import type { Headline } from '../../table/session/turn-headline.ts';
import { t } from '../../table/strings/index.ts';
import { Button } from '../../ui/button.tsx';

/** Tells someone who plays the computer while they wait that the page may turn to another game. */
export function withSearch(headline: Headline): Headline {
  const isShown = search.value && headline.tone !== 'offline';
  return isShown ? { ...headline, detail: t().pairing.looking } : headline;
}

export function StopSearch(): JSX.Element | null {
  return (
    search.value && (
      <Button look="small" onClick={stopSearch}>
        {t().pairing.stop}
      </Button>
    )
  );
}

import type { JSX } from 'preact';
import { t } from '../i18n/strings/index.ts';
import { allowReload } from '../lib/import-part.ts';
import { retryNow } from '../lib/retry.ts';
import { Button } from './button.tsx';
import { missingParts } from './lazy.ts';
import './load-failure.css';

/** Stays across the top of the page while a part that `load` wants is missing. */
export function LoadFailure(): JSX.Element | null {
  if (missingParts.value.length === 0) return null;
  return (
    <div class="load-failure row" role="alert">
      <p>{t().partMissing}</p>
      <RetryButton />
    </div>
  );
}

export function RetryButton(): JSX.Element {
  return (
    <Button
      look="small"
      onClick={() => {
        allowReload();
        retryNow();
      }}
    >
      {t().tryAgain}
    </Button>
  );
}

import type { JSX } from 'preact';
import { nameOf, pathOf } from '../../../core/player/summary.ts';
import { Devices } from '../../player/dialogs.tsx';
import { NotifyToggle } from '../../player/notify-controls.tsx';
import { t } from '../../player/strings/index.ts';
import { Button } from '../../ui/button.tsx';
import { showDialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { Placeholder } from '../../ui/loading.tsx';
import { t as site } from '../strings/index.ts';
import { OwnCard } from './own-card.tsx';
import type { OwnTables } from './own-tables.ts';
import './your-tables.css';

/** The line under the home page's heading: the way to the tables that wait, or else the pitch. */
export function Welcome({ rows: [first], waiting, page }: OwnTables): JSX.Element {
  if (waiting === 0) return <p>{site().pitch}</p>;
  const href = first && waiting === 1 && page === 1 ? pathOf(first) : '#your-tables';
  return (
    <p>
      <a class="button primary" href={href}>
        {t().waitForYou(waiting)}
      </a>
    </p>
  );
}

export function YourTables(own: OwnTables): JSX.Element {
  const { rows, total, pending, serverNow } = own;
  const showDevices = (): void => showDialog(<Devices />);
  if (total === 0 && !pending) {
    return (
      <p class="played-elsewhere">
        <Button look="quiet small" onClick={showDevices}>
          {t().playedElsewhere}
        </Button>
      </p>
    );
  }
  return (
    <section class="your-tables" aria-labelledby="your-tables">
      <div class="row wrap">
        <h2 id="your-tables">{t().yourTables}</h2>
        <Button look="small" onClick={showDevices}>
          {t().devices}
        </Button>
        <NotifyToggle />
      </div>
      {pending === 'failed' && rows.length > 0 && <p role="alert">{t().notLive}</p>}
      <ul class="tiles">
        {rows.map((row) => (
          <OwnCard key={nameOf(row)} row={row} now={serverNow} isStale={!own.isLive} />
        ))}
      </ul>
      {pending && rows.length === 0 && <Placeholder pending={pending} />}
      {own.pages > 1 && <Pager {...own} />}
    </section>
  );
}

function Pager({ page, pages, turnTo }: OwnTables): JSX.Element {
  const turn = (step: number) => (): void => {
    turnTo(page + step);
    document.getElementById('your-tables')?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <nav class="row" aria-label={t().pages}>
      <IconButton
        icon="previous"
        label={t().previousPage}
        disabled={page <= 1}
        onClick={turn(-1)}
      />
      <span aria-live="polite">{t().page(page, pages)}</span>
      <IconButton icon="next" label={t().nextPage} disabled={page >= pages} onClick={turn(1)} />
    </nav>
  );
}

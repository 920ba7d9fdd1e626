import type { ComponentChildren, JSX } from 'preact';
import type { CloseReason } from '../../core/protocol/messages.ts';
import { t } from '../i18n/strings/index.ts';
import { Button } from './button.tsx';
import { Dice } from './dice.tsx';
import './error-page.css';

/** Stands in for a page that cannot be shown, and offers a way on. */
export function ErrorMessage(props: {
  readonly title: string;
  readonly detail: string;
  readonly children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="error-message">
      <span aria-hidden="true">
        <Dice faces={[1, 1]} throwId={0} />
      </span>
      <h1>{props.title}</h1>
      <p>{props.detail}</p>
      {props.children ?? (
        <a class="button primary" href="/" target="_top">
          {t().backHome}
        </a>
      )}
    </div>
  );
}

export function ClosedPage({ reason }: { readonly reason: CloseReason }): JSX.Element {
  return (
    <main>
      {reason === 'deleted' ? (
        <ErrorMessage title={t().deleted} detail={t().deletedDetail} />
      ) : (
        <ErrorMessage title={t().outdated} detail={t().outdatedDetail}>
          <ReloadButton />
        </ErrorMessage>
      )}
    </main>
  );
}

export function ReloadButton(): JSX.Element {
  return (
    <Button look="primary" onClick={() => location.reload()}>
      {t().reload}
    </Button>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import type { Refused } from '../../core/refusal.ts';
import { t } from '../i18n/strings/index.ts';
import { isRefusal, retry } from '../lib/retry.ts';
import { fetchPart, type Lazy } from './lazy.ts';
import { RetryButton } from './load-failure.tsx';
import { refusalText } from './notice.tsx';
import './loading.css';

/** Why something is not here: on its way, being tried again, or refused for good. */
export type Pending = 'loading' | 'failed' | Refused;

/** Stands in for something that has not arrived. */
export function Placeholder({ pending }: { readonly pending: Pending }): JSX.Element {
  if (pending === 'loading') {
    return (
      <p class="placeholder loading muted" aria-busy="true">
        {t().loading}
      </p>
    );
  }
  return (
    <div class="placeholder" role="alert" key="failed">
      <p>{pending === 'failed' ? t().loadFailed : refusalText(pending.error)}</p>
      {pending === 'failed' && <RetryButton />}
    </div>
  );
}

interface AwaitProps<Source, Value> {
  /** It must stay the same between renders: a new one is loaded afresh. */
  readonly from: Source;
  children(value: Value): ComponentChildren;
}

/** Draws what a request brings. Until then it says that it is loading or has failed, and retries. */
export function Await<Value>(
  props: AwaitProps<() => Promise<Value | Refused>, Value>,
): ComponentChildren {
  const { from } = props;
  const [latest, setLatest] = useState<{ from: unknown; answer?: [Value | Refused] }>();
  useEffect(() => {
    const unwanted = new AbortController();
    retry(from, () => setLatest({ from }), unwanted.signal).then((answer) =>
      setLatest({ from, answer: [answer] }),
    );
    return () => unwanted.abort();
  }, [from]);
  if (latest?.from !== from) return <Placeholder pending="loading" />;
  if (!latest.answer) return <Placeholder pending="failed" />;
  const [answer] = latest.answer;
  return isRefusal(answer) ? <Placeholder pending={answer} /> : props.children(answer);
}

/** `Await`, for code that is downloaded on first use. */
export function AwaitPart<Value>({ from, children }: AwaitProps<Lazy<Value>, Value>): JSX.Element {
  return <Await from={useCallback(() => fetchPart(from), [from])}>{children}</Await>;
}

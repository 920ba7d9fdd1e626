import type { JSX } from 'preact';
import { Icon } from './icon.tsx';
import { t } from './strings/index.ts';

export function Watchers({ count }: { readonly count: number }): JSX.Element | null {
  if (count === 0) return null;
  return (
    <span class="watchers muted" title={t().watching(count)}>
      <Icon name="eye" />
      <span aria-hidden="true">{count}</span>
      <span class="visually-hidden">{t().watching(count)}</span>
    </span>
  );
}

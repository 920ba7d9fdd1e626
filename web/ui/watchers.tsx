import type { JSX } from 'preact';
import { t } from '../i18n/strings/index.ts';
import { Icon } from './icon.tsx';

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

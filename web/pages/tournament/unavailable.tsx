import type { JSX } from 'preact';
import { t as common } from '../../i18n/strings/index.ts';
import { t } from '../../tournament/strings/index.ts';
import { ErrorMessage } from '../../ui/error-page.tsx';
import { Placeholder } from '../../ui/loading.tsx';
import { Frame } from '../frame/frame.tsx';

export function Unavailable({ why }: { readonly why: 'loading' | 'failed' | 'gone' }): JSX.Element {
  return (
    <Frame title={() => (why === 'gone' ? t().gone : common().loading)}>
      {why === 'gone' ? (
        <ErrorMessage title={t().gone} detail={t().goneDetail} />
      ) : (
        <Placeholder pending={why} />
      )}
    </Frame>
  );
}

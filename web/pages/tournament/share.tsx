import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tournamentPath } from '../../../core/protocol/paths.ts';
import { t as common } from '../../i18n/strings/index.ts';
import { t as table } from '../../table/strings/index.ts';
import { privateLink } from '../../tournament/saved.ts';
import { t } from '../../tournament/strings/index.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Choice } from '../../ui/fields.tsx';
import { LinkBox } from '../../ui/link-box.tsx';
import type { Props } from './session.ts';

export function Share({ tournament: { view, entry } }: Props): JSX.Element {
  const watch = location.origin + tournamentPath(view.id);
  const fragment = entry ? `#${entry.invite}${entry.code ? `&code=${entry.code}` : ''}` : '';
  const links = { enter: entry?.link ?? '', watch, projector: `${watch}/projector${fragment}` };
  const kinds = (['enter', 'watch', 'projector'] as const).filter((kind) => links[kind]);
  const [kind, setKind] = useState(kinds[0] ?? 'watch');
  return (
    <Dialog title={common().share}>
      <Choice
        label={table().linkKind}
        value={kind}
        choices={kinds.map((one) => [one, t().links[one]])}
        onChange={setKind}
      />
      <p>{t().linkDetails[kind]}</p>
      <LinkBox label={t().links[kind]} link={links[kind]} />
    </Dialog>
  );
}

export function PrivateLink(props: { readonly id: string; readonly token: string }): JSX.Element {
  return (
    <Dialog title={table().moveSeat}>
      <p>{t().privateDetail}</p>
      <LinkBox label={table().privateLink} link={privateLink(props.id, [props.token])} />
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SEAT_LINK } from '../../../core/protocol/paths.ts';
import { t as common } from '../../i18n/strings/index.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Choice } from '../../ui/fields.tsx';
import { LinkBox } from '../../ui/link-box.tsx';
import { AwaitPart } from '../../ui/loading.tsx';
import { invitationLink, watchLink } from '../session/links.ts';
import { nonceKey } from '../session/nonce-key.ts';
import type { TableSession } from '../session/session.ts';
import { t } from '../strings/index.ts';

const loadEmbedding = (): Promise<typeof import('./embedding/embedding.tsx')> =>
  import('./embedding/embedding.tsx');

/** `match` adds the permanent link of a match, and starts with it. */
export function Share(props: {
  readonly session: TableSession;
  readonly match?: number;
}): JSX.Element {
  const { session, match } = props;
  const [wanted, setWanted] = useState(match ? t().thisMatch : t().toPlay);
  const invitation = invitationLink(session);
  const { view } = session.standing.value;
  const watch = {
    name: t().toWatch,
    label: t().watchLink,
    detail: t().watchDetail,
    link: watchLink(session),
  };
  const links = [
    ...(invitation
      ? [{ name: t().toPlay, label: t().invitation, detail: t().inviteDetail, link: invitation }]
      : []),
    watch,
    ...(match
      ? [
          {
            name: t().thisMatch,
            label: t().matchLink,
            detail: t().matchLinkDetail,
            link: `${watch.link}?match=${match}`,
          },
        ]
      : []),
  ];
  const chosen = links.find(({ name }) => name === wanted) ?? watch;
  const isEmbed = wanted === t().embed;
  return (
    <Dialog title={common().share}>
      <Choice
        label={t().linkKind}
        value={isEmbed ? wanted : chosen.name}
        choices={[...links, { name: t().embed }].map(({ name }) => [name, name])}
        onChange={setWanted}
      />
      {isEmbed ? (
        <AwaitPart from={loadEmbedding}>{(Embedding) => <Embedding view={view} />}</AwaitPart>
      ) : (
        <>
          <p>{chosen.detail}</p>
          <LinkBox label={chosen.label} link={chosen.link} />
        </>
      )}
      {view.listed && <p>{t().anyoneCanSit}</p>}
    </Dialog>
  );
}

export function PrivateLink({ session }: { readonly session: TableSession }): JSX.Element {
  const { tokens, bots = [] } = session.saved.get();
  const fragment = [
    SEAT_LINK + tokens.join('.'),
    bots.length > 0 && `bots=${bots.join('.')}`,
    session.standing.value.view.dice && `dice=${nonceKey(session)}`,
  ]
    .filter(Boolean)
    .join('&');
  return (
    <Dialog title={t().moveSeat}>
      <p>{t().privateDetail}</p>
      <LinkBox label={t().privateLink} link={`${watchLink(session)}#${fragment}`} />
    </Dialog>
  );
}

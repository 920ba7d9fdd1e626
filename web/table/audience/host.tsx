import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { isAudienceChatOn } from '../../../core/table/audience-rules.ts';
import { Button } from '../../ui/button.tsx';
import { confirmFirst, Dialog, showDialog } from '../../ui/dialog.tsx';
import { Toggle } from '../../ui/fields.tsx';
import { LinkBox } from '../../ui/link-box.tsx';
import { Await } from '../../ui/loading.tsx';
import { send } from '../session/commands.ts';
import type { LiveTable } from '../session/live-table.ts';
import { t } from '../strings/index.ts';
import { commentatorLink } from './commentator.ts';
import { mayListen } from './listening.ts';

interface Props {
  readonly table: LiveTable;
}

/** The host's say over the spectators, for the table's menu. */
export function AudienceSection({ table }: Props): JSX.Element {
  const { view, audience } = table.standing.value;
  const words = t().audience;
  const isOn = isAudienceChatOn(view);
  // A host who is playing cannot see whether there is anything to clear.
  const mayHaveLines = isOn && (audience.lines.length > 0 || !mayListen(table));
  const clearing = {
    question: words.clearQuestion,
    action: words.clear,
    onConfirm: () => send(table, { type: 'clear-chat' }, 'host'),
  };
  return (
    <>
      <h3>{words.title}</h3>
      <Toggle
        label={words.mayChat}
        value={isOn}
        onChange={(audienceChat) => send(table, { type: 'configure', audienceChat }, 'host')}
      />
      <div class="row wrap even">
        {mayHaveLines && (
          <Button look="small" onClick={() => confirmFirst(clearing)}>
            {words.clear}
          </Button>
        )}
        {audience.silenced > 0 && (
          <Button look="small" onClick={() => send(table, { type: 'unsilence' }, 'host')}>
            {words.unsilence(audience.silenced)}
          </Button>
        )}
        {table.game.diagrams && (
          <Button look="small" onClick={() => showDialog(<CommentatorLink table={table} />)}>
            {words.link}
          </Button>
        )}
      </div>
    </>
  );
}

function CommentatorLink({ table }: Props): JSX.Element {
  const words = t().audience;
  const [renewals, setRenewals] = useState(0);
  const ask = useCallback(
    () => table.connection.send({ type: 'commentator', renew: renewals > 0 }, 'host'),
    [renewals],
  );
  return (
    <Dialog title={words.link}>
      <p>{words.linkDetail}</p>
      <Await from={ask}>
        {({ key = '' }) => <LinkBox label={words.link} link={commentatorLink(table, key)} />}
      </Await>
      <p class="muted">{words.renewDetail}</p>
      <Button look="small" onClick={() => setRenewals(renewals + 1)}>
        {words.renew}
      </Button>
    </Dialog>
  );
}

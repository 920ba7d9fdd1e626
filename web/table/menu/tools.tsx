import type { ComponentChildren, JSX } from 'preact';
import { t as common } from '../../i18n/strings/index.ts';
import { Dialog, DialogHost, showDialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { AwaitPart } from '../../ui/loading.tsx';
import { Watchers } from '../../ui/watchers.tsx';
import { isOnServer } from '../session/commands.ts';
import type { LiveTable } from '../session/live-table.ts';
import type { TableSession } from '../session/session.ts';
import { t } from '../strings/index.ts';
import { DeviceMark } from './device-mark.tsx';
import { Menu } from './menu.tsx';
import { Share } from './share.tsx';

/** The right-hand end of the page's header. */
export function Tools(props: {
  readonly session: TableSession;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { session } = props;
  return (
    <>
      <Watchers count={session.standing.value.presence.watching} />
      {isOnServer(session) ? props.children : <DeviceMark table={session} />}
      <IconButton
        icon="help"
        label={common().howToPlay}
        onClick={() => showDialog(<Help table={session} />)}
      />
      {isOnServer(session) && (
        <IconButton
          icon="share"
          label={common().share}
          onClick={() => showDialog(<Share session={session} />)}
        />
      )}
      <IconButton
        icon="menu"
        label={t().menu}
        onClick={() => showDialog(<Menu session={session} />)}
      />
      <DialogHost />
    </>
  );
}

function Help({ table }: { readonly table: LiveTable }): JSX.Element {
  return (
    <Dialog title={common().howToPlay}>
      <div class="stack prose">
        <AwaitPart from={table.game.guide}>
          {(guide) => <guide.HowToPlay options={table.standing.value.view.options} />}
        </AwaitPart>
      </div>
    </Dialog>
  );
}

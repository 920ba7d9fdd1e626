import type { ComponentChildren, JSX } from 'preact';
import { t as common } from '../../i18n/strings/index.ts';
import { Dialog, DialogHost, showDialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { useLazy } from '../../ui/lazy.ts';
import { Watchers } from '../../ui/watchers.tsx';
import type { Table } from '../session/table.ts';
import type { Visit } from '../session/visit.ts';
import { t } from '../strings/index.ts';
import { Menu } from './menu.tsx';
import { Share } from './share.tsx';

/** The right-hand end of the page's header. */
export function Tools(props: {
  readonly visit: Visit;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { visit } = props;
  return (
    <>
      <Watchers count={visit.standing.value.presence.watching} />
      {props.children}
      <IconButton
        icon="help"
        label={common().howToPlay}
        onClick={() => showDialog(<Help table={visit} />)}
      />
      <IconButton
        icon="share"
        label={common().share}
        onClick={() => showDialog(<Share visit={visit} />)}
      />
      <IconButton icon="menu" label={t().menu} onClick={() => showDialog(<Menu visit={visit} />)} />
      <DialogHost />
    </>
  );
}

function Help({ table }: { readonly table: Table }): JSX.Element {
  const guide = useLazy(table.game.guide);
  return (
    <Dialog title={common().howToPlay}>
      <div class="stack prose">
        {guide && <guide.HowToPlay options={table.standing.value.view.options} />}
      </div>
    </Dialog>
  );
}

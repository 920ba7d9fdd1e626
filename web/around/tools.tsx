import type { ComponentChildren, JSX } from 'preact';
import { useLazy } from '../kit/lazy.ts';
import { Dialog, DialogHost, showDialog } from '../parts/dialog.tsx';
import { IconButton } from '../parts/icon.tsx';
import { t as parts } from '../parts/strings/index.ts';
import { Watchers } from '../parts/watchers.tsx';
import type { Table } from '../table/table.ts';
import type { Visit } from '../table/visit.ts';
import { Menu } from './menu.tsx';
import { Share } from './share.tsx';
import { t } from './strings/index.ts';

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
        label={parts().howToPlay}
        onClick={() => showDialog(<Help table={visit} />)}
      />
      <IconButton
        icon="share"
        label={t().share}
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
    <Dialog title={parts().howToPlay}>
      <div class="stack prose">
        {guide && <guide.HowToPlay options={table.standing.value.view.options} />}
      </div>
    </Dialog>
  );
}

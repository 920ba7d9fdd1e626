import type { JSX } from 'preact';
import { isolated } from '../../../i18n/translate.ts';
import { t as table } from '../../../table/strings/index.ts';
import { t } from '../../../tournament/strings/index.ts';
import { Button } from '../../../ui/button.tsx';
import { closeDialog, confirmFirst, Dialog, showDialog } from '../../../ui/dialog.tsx';
import { Field } from '../../../ui/fields.tsx';
import { NameInput, onSubmit } from '../../../ui/form.tsx';
import { IconButton } from '../../../ui/icon.tsx';
import { type Props, send } from '../session.ts';

type EntrantProps = Props & { readonly entrant: number };

export function EditEntrant(props: EntrantProps): JSX.Element {
  return (
    <IconButton
      icon="menu"
      label={t().edit(props.tournament.name(props.entrant))}
      onClick={() => showDialog(<EntrantDialog key={props.entrant} {...props} />)}
    />
  );
}

function EntrantDialog({ tournament, entrant }: EntrantProps): JSX.Element {
  const name = isolated(tournament.name(entrant));
  async function rename(fields: FormData): Promise<void> {
    await send(tournament, { type: 'rename', entrant, name: `${fields.get('name')}` });
    closeDialog();
  }
  const removal = {
    question: t().removeQuestion(name),
    detail: t().removeDetail,
    action: t().remove,
    onConfirm: () => send(tournament, { type: 'remove', entrant }),
  };
  return (
    <Dialog title={name}>
      <form class="stack" onSubmit={onSubmit(rename)}>
        <Field label={t().name}>
          <NameInput label={t().name} initial={tournament.view.entrants[entrant]?.name ?? ''} />
        </Field>
        <div class="row even">
          <Button look="danger" onClick={() => confirmFirst(removal)}>
            {t().remove}
          </Button>
          <button type="submit" class="button primary">
            {table().saveName}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

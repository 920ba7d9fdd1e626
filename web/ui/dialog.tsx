import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../i18n/strings/index.ts';
import { SETTLE_MS } from '../lib/tap-guard.ts';
import { Button } from './button.tsx';
import { IconButton } from './icon.tsx';
import { SavedFile } from './saved-file.tsx';

const open = signal<JSX.Element | null>(null);

/** Shows a component that draws a `Dialog`, in place of any that is open. */
export function showDialog(dialog: JSX.Element): void {
  closeDialog();
  open.value = dialog;
}

export function closeDialog(): void {
  // Closed natively first, which returns the focus to the button that opened it.
  document.querySelector('dialog')?.close();
  open.value = null;
}

export function DialogHost(): JSX.Element | null {
  return open.value ?? <SavedFile />;
}

export function Dialog(props: {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [shownAt] = useState(() => performance.now());
  useLayoutEffect(() => {
    if (!element.current?.open) element.current?.showModal();
  });
  return (
    <dialog
      ref={element}
      aria-labelledby={titleId}
      onClose={(event) =>
        event.currentTarget === element.current && !element.current.open && closeDialog()
      }
      // The second half of a double tap on the button that opened it lands on the backdrop.
      onPointerDown={({ target, timeStamp }) =>
        target === element.current && timeStamp - shownAt > SETTLE_MS && closeDialog()
      }
    >
      <div class="dialog-title">
        <h2 id={titleId}>{props.title}</h2>
        <IconButton icon="close" label={t().close} onClick={closeDialog} />
      </div>
      <div class="dialog-body stack">
        {props.children}
        <SavedFile />
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  readonly question: string;
  readonly detail?: string;
  /** The wording of the button that goes ahead. */
  readonly action: string;
  readonly onConfirm: () => void;
}

export function confirmFirst(props: ConfirmProps): void {
  showDialog(<Confirm {...props} />);
}

function Confirm({ question, detail, action, onConfirm }: ConfirmProps): JSX.Element {
  return (
    <Dialog title={question}>
      {detail && <p>{detail}</p>}
      <div class="row even">
        <Button onClick={closeDialog}>{t().cancel}</Button>
        <Button
          look="primary"
          onClick={() => {
            closeDialog();
            onConfirm();
          }}
        >
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { language } from '../../../i18n/translate.ts';
import { closeDialog, confirmFirst, Dialog, showDialog } from '../../../ui/dialog.tsx';
import { Field } from '../../../ui/fields.tsx';
import { onSubmit } from '../../../ui/form.tsx';
import { ToolButton } from '../../../ui/tool-button.tsx';
import { Progress, Refusal } from '../alerts.tsx';
import { StudyIcon } from '../icon.tsx';
import { open, refusal, reopen } from '../state/opening.ts';
import { study } from '../state/session.ts';
import { deleteStudy, type StoredStudy, storedStudies } from '../state/store.ts';
import { t } from '../strings/index.ts';
import { showGameList } from './game-list.tsx';

/** A file with more games opens on their list. */
const FEW_GAMES = 10;

async function openOffered(offered: readonly (string | File)[]): Promise<void> {
  if (!(await open(offered))) return;
  if (study.value.source.catalogue.count > FEW_GAMES) showGameList();
  else closeDialog();
}

function openTransfer(event: Event, data: DataTransfer | null): void {
  const files = [...(data?.files ?? [])];
  const text = data?.getData('text');
  const isTyping = event.target instanceof Element && event.target.closest('input, textarea');
  if (files.length === 0 && (!text || isTyping)) return;
  event.preventDefault();
  openOffered(files.length > 0 ? files : [text ?? '']);
}

/** Opens what is pasted or dropped anywhere on the page, until `signal` fires. */
export function takeTransfers(signal: AbortSignal): void {
  addEventListener('paste', (event) => openTransfer(event, event.clipboardData), { signal });
  addEventListener('drop', (event) => openTransfer(event, event.dataTransfer), { signal });
  addEventListener('dragover', (event) => event.preventDefault(), { signal });
}

export function showOpener(): void {
  refusal.value = null;
  showDialog(<Opener />);
}

function Opener(): JSX.Element {
  return (
    <Dialog title={t().record}>
      <form
        class="stack"
        onSubmit={onSubmit((fields) => openOffered([String(fields.get('record'))]))}
      >
        <label class="button primary study-file">
          <StudyIcon name="open" />
          {t().chooseFile}
          <input
            type="file"
            class="visually-hidden"
            multiple
            onChange={({ currentTarget }) => {
              if (currentTarget.files?.length) openOffered([...currentTarget.files]);
              currentTarget.value = '';
            }}
          />
        </label>
        <p class="muted">{t().formats}</p>
        <div class="study-typed">
          <Field label={t().typed}>
            <textarea
              class="input"
              name="record"
              rows={2}
              placeholder="h8 i9 j8 …"
              spellcheck={false}
              autocapitalize="none"
              required
            />
          </Field>
          <button type="submit" class="button">
            {t().open}
          </button>
        </div>
      </form>
      <Progress />
      <Refusal />
      <Studies />
    </Dialog>
  );
}

function Studies(): JSX.Element | null {
  const [studies, setStudies] = useState<readonly StoredStudy[]>([]);
  useEffect(() => {
    // Where storage is blocked there are none, and the board says that it cannot save.
    storedStudies().then(setStudies, () => {});
  }, []);
  const others = studies.filter(
    ({ id, title, changes }) => id !== study.value.id && (title || changes.length > 0),
  );
  if (others.length === 0) return null;
  const dates = new Intl.DateTimeFormat(language.get(), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <>
      <h3>{t().studies}</h3>
      <ul class="study-list">
        {others.map(({ id, title, savedAtMs, changes }) => (
          <li key={id}>
            <button
              type="button"
              onClick={() => reopen(id).then(() => refusal.value || closeDialog())}
            >
              <bdi>{title || t().untitled}</bdi>
              <small class="muted">
                {dates.format(savedAtMs)}
                {changes.length > 0 && ` · ${t().edited}`}
              </small>
            </button>
            <ToolButton
              label={t().deleteStudy(title || t().untitled)}
              onClick={() =>
                confirmFirst({
                  question: t().deleteQuestion,
                  detail: title,
                  action: t().delete,
                  onConfirm: () => deleteStudy(id).then(showOpener),
                })
              }
            >
              <StudyIcon name="remove" />
            </ToolButton>
          </li>
        ))}
      </ul>
    </>
  );
}

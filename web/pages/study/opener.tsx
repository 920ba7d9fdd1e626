import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Field } from '../../ui/fields.tsx';
import { open } from './session.ts';
import { t } from './strings/index.ts';

function openTransfer(event: Event, data: DataTransfer | null): void {
  const files = [...(data?.files ?? [])];
  const text = data?.getData('text');
  const isTyping = event.target instanceof Element && event.target.closest('input, textarea');
  if (files.length === 0 && (!text || isTyping)) return;
  event.preventDefault();
  open(files.length > 0 ? files : [text ?? '']);
}

/** Takes records that are typed, chosen as files, or pasted or dropped anywhere on the page. */
export function Opener(): JSX.Element {
  const [text, setText] = useState('');
  useEffect(() => {
    const leaving = new AbortController();
    addEventListener('paste', (event) => openTransfer(event, event.clipboardData), leaving);
    addEventListener('drop', (event) => openTransfer(event, event.dataTransfer), leaving);
    addEventListener('dragover', (event) => event.preventDefault(), leaving);
    return () => leaving.abort();
  }, []);

  return (
    <form
      class="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        open([text]);
      }}
    >
      <Field label={t().record}>
        <textarea
          class="input"
          rows={2}
          placeholder="h8 i9 j8 …"
          spellcheck={false}
          autocapitalize="none"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
      <div class="study-buttons">
        <button type="submit" class="button small">
          {t().open}
        </button>
        <label class="button small study-file">
          {t().chooseFile}
          <input
            type="file"
            class="visually-hidden"
            multiple
            onChange={({ currentTarget }) => {
              if (currentTarget.files?.length) open([...currentTarget.files]);
              currentTarget.value = '';
            }}
          />
        </label>
      </div>
      <p class="muted">{t().formats}</p>
    </form>
  );
}

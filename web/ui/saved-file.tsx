import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../i18n/strings/index.ts';
import { lastSaved } from '../lib/save.ts';
import './saved-file.css';

const OFFERED_MS = 10_000;

/** Chat apps' browsers drop a download without a word, so each is also offered on the page. */
export function SavedFile(): JSX.Element | null {
  const file = lastSaved.value;
  return file && !file.name.endsWith('.zip') ? <Offer key={file.content} {...file} /> : null;
}

function Offer({ name, content }: { readonly name: string; readonly content: Blob }): JSX.Element {
  const details = useRef<HTMLDetailsElement>(null);
  /** The text, or a picture's address. */
  const [shown, setShown] = useState<string>();
  const isPicture = content.type.startsWith('image/');
  const withdraw = (): void => {
    if (!details.current?.open) lastSaved.value = null;
  };
  useEffect(() => {
    const timer = setTimeout(withdraw, OFFERED_MS);
    return () => clearTimeout(timer);
  }, []);

  function show(): void {
    const reader = new FileReader();
    reader.onload = () => setShown(`${reader.result}`);
    // Those browsers can save a picture from a long press, but not if its address is a blob's.
    if (isPicture) reader.readAsDataURL(content);
    else reader.readAsText(content);
  }

  return (
    <details ref={details} class="saved-file" onToggle={shown === undefined ? show : withdraw}>
      <summary>{t().noFile}</summary>
      {shown !== undefined &&
        (isPicture ? (
          <img src={shown} alt={name} />
        ) : (
          <textarea
            class="input"
            aria-label={name}
            value={shown}
            rows={6}
            readOnly
            onFocus={(event) => event.currentTarget.select()}
          />
        ))}
    </details>
  );
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../i18n/strings/index.ts';
import { announce } from '../lib/announce.ts';
import { copyText } from '../lib/clipboard.ts';
import { isOnLoopback } from '../lib/loopback.ts';
import { Button } from './button.tsx';
import { Dialog, showDialog } from './dialog.tsx';
import { Icon } from './icon.tsx';
import { AwaitPart } from './loading.tsx';
import { notify } from './notice.tsx';
import './link-box.css';

const CONFIRM_MS = 5000;

const loadQrCode = (): Promise<typeof import('./qr-code.tsx')> => import('./qr-code.tsx');

export async function copyLink(link: string): Promise<void> {
  if (await copyText(link)) return notify(t().copied);
  showDialog(
    <Dialog title={t().copy}>
      <LinkBox label={t().copy} link={link} hasFailed />
    </Dialog>,
  );
}

interface LinkBoxProps {
  readonly label: string;
  readonly link: string;
  /** A link that is known to be on the clipboard already. */
  readonly copied?: string | null;
  /** The browser has refused to copy it already. */
  readonly hasFailed?: boolean;
}

/** A link with every way to pass it on: the clipboard, the share sheet and a QR code. */
export function LinkBox(props: LinkBoxProps): JSX.Element {
  const { label, link } = props;
  const [copied, setCopied] = useState(props.copied);
  const [failed, setFailed] = useState(props.hasFailed);
  const [showsQr, setShowsQr] = useState(false);

  useEffect(() => {
    const timer = setTimeout(setCopied, CONFIRM_MS, null);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    const worked = await copyText(link);
    setCopied(worked ? link : null);
    setFailed(!worked);
    if (worked) announce(t().copied);
  }

  return (
    <>
      {showsQr ? (
        <AwaitPart from={loadQrCode}>{(QrCode) => <QrCode text={link} label={t().qr} />}</AwaitPart>
      ) : (
        <input
          class="input link"
          aria-label={label}
          value={link}
          readOnly
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <div class="row link-buttons">
        <Button look="primary" onClick={copy}>
          <Icon name={copied === link ? 'check' : 'copy'} />
          {copied === link ? t().copied : t().copy}
        </Button>
        {'share' in navigator && (
          // It rejects when the sheet is dismissed, which is no failure.
          <Button label={t().share} onClick={() => navigator.share({ url: link }).catch(() => {})}>
            <Icon name="share" />
          </Button>
        )}
        <button
          type="button"
          class="button"
          aria-label={t().qr}
          aria-pressed={showsQr}
          onClick={() => setShowsQr(!showsQr)}
        >
          <Icon name="qr" />
        </button>
      </div>
      {failed && <p role="alert">{t().copyFailed}</p>}
      {isOnLoopback() && <p class="muted">{t().localOnly}</p>}
    </>
  );
}

import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { View } from '../../../../core/table/view.ts';
import { announce } from '../../../lib/announce.ts';
import { copyText } from '../../../lib/clipboard.ts';
import { Button } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/fields.tsx';
import { OVERLAYS, type Overlay } from '../../board/overlays.ts';
import { t } from './strings/index.ts';
import './embedding.css';

type Layout = 'table' | Overlay;

function sizeOf(layout: Layout, seats: number): [width: number, height: number] {
  const rows = Math.ceil(seats / 2);
  if (layout === 'score') return [800, 56 * rows];
  return [480, { table: 640, board: 480, clocks: 480 + 44 * Math.max(2, rows) }[layout]];
}

/** The part of Share that puts a table on a stream or in a web page. */
export default function Embedding({ view }: { readonly view: View }): JSX.Element {
  const [layout, setLayout] = useState<Layout>('table');
  const link = `${location.origin}/embed/${view.id}${layout === 'table' ? '' : `?overlay=${layout}`}`;
  const [width, height] = sizeOf(layout, view.seats.length);
  // A frame is see-through only if its colour scheme is that of the page in it.
  const style = `border:0;max-width:100%${layout === 'table' ? '' : ';color-scheme:light'}`;
  const code = `<iframe src="${link}" title="Tableside" width="${width}" height="${height}" style="${style}"></iframe>`;
  return (
    <>
      <Choice<Layout>
        label={t().layout}
        value={layout}
        choices={(['table', ...OVERLAYS] as const).map((one) => [one, t().layouts[one]])}
        onChange={setLayout}
      />
      <Copyable key={code} label={t().code} text={code} />
      <Copyable key={link} label={t().link} text={link} />
      <p class="muted">
        {t().linkDetail(width, height)}{' '}
        <a href={link} target="_blank" rel="noopener">
          {t().preview}
        </a>
      </p>
    </>
  );
}

function Copyable(props: { readonly label: string; readonly text: string }): JSX.Element {
  const { label, text } = props;
  const id = useId();
  const [isCopied, setCopied] = useState<boolean>();

  async function copy(): Promise<void> {
    const worked = await copyText(text);
    setCopied(worked);
    if (worked) announce(t().copied);
  }

  return (
    <div class="form-field">
      <label for={id}>{label}</label>
      <div class="row copyable">
        <input
          id={id}
          class="input link"
          value={text}
          readOnly
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button label={t().copyThis(label)} onClick={copy}>
          {isCopied ? t().copied : t().copy}
        </Button>
      </div>
      {isCopied === false && <p role="alert">{t().copyFailed}</p>}
    </div>
  );
}

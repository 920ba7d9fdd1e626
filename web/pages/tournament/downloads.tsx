import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Download, fetchDownload } from '../../../client/downloads.ts';
import { isRefused } from '../../../core/refusal.ts';
import { save } from '../../lib/save.ts';
import { inFileName } from '../../table/records/file-names.ts';
import { t } from '../../tournament/strings/index.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { accepted } from '../../ui/notice.tsx';
import type { Props } from './session.ts';

export function Downloads({ tournament: { view, game } }: Props): JSX.Element {
  const [busy, setBusy] = useState<Download>();
  const files: Download[] = ['standings.csv', 'games.jsonl'];
  if (game.rules.land) files.push('throws.csv');

  async function download(file: Download): Promise<void> {
    if (busy) return;
    setBusy(file);
    const content = await fetchDownload(location.origin, view.id, file);
    setBusy(undefined);
    if (isRefused(content)) accepted(content, t().refusals);
    else save(`${inFileName(view.name) ?? view.id}-${file}`, content);
  }

  return (
    <section class="row wrap" aria-label={t().downloads}>
      {files.map((file) => (
        <Button
          key={file}
          look={`small ${file === busy ? 'busy' : ''}`}
          onClick={() => download(file)}
        >
          <Icon name="download" /> {t().files[file]}
        </Button>
      ))}
    </section>
  );
}

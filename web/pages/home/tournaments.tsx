import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { onSubmit } from '../../ui/form.tsx';
import { load } from '../../ui/lazy.ts';
import { t } from '../strings/index.ts';
import './tournaments.css';

/** The way into a tournament by its code, and the way to hold one. */
export function Tournaments(): JSX.Element {
  const [progress, setProgress] = useState<{ busy?: true; problem?: string }>({});

  async function enter(fields: FormData): Promise<void> {
    if (progress.busy) return;
    setProgress({ busy: true });
    const followCode = await load(() => import('../../tournament/code.ts'));
    setProgress({ problem: await followCode(`${fields.get('code')}`) });
  }

  async function hold(): Promise<void> {
    (await load(() => import('../new-tournament/new-tournament.tsx')))();
  }

  return (
    <div class="tournaments">
      <form class="row" onSubmit={onSubmit(enter)}>
        <input
          class="input"
          name="code"
          aria-label={t().tournamentCode}
          placeholder={t().code}
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
        />
        <button type="submit" class="button" aria-disabled={progress.busy}>
          {t().useCode}
        </button>
      </form>
      <Button look="quiet small" onClick={hold}>
        {t().holdTournament}
      </Button>
      {progress.problem && <p role="alert">{progress.problem}</p>}
    </div>
  );
}

import type { JSX } from 'preact';
import { tournamentPath } from '../../../../core/protocol/paths.ts';
import { t } from '../../../tournament/strings/index.ts';
import { Button } from '../../../ui/button.tsx';
import { confirmFirst, showDialog } from '../../../ui/dialog.tsx';
import { Toggle } from '../../../ui/fields.tsx';
import { LinkBox } from '../../../ui/link-box.tsx';
import { PaceFields } from '../../new-tournament/pace-fields.tsx';
import { type Props, send } from '../session.ts';
import { PrivateLink } from '../share.tsx';
import { AddBot } from './add-bot.tsx';
import { NextStep } from './next-step.tsx';

export function Organiser({ tournament }: Props): JSX.Element {
  const { view, entry } = tournament;
  const invitation = entry && (
    <div class="stack invitation">
      <p>
        {t().codeAt(location.host)} <b class="entry-code">{entry.code}</b>
      </p>
      <LinkBox label={t().links.enter} link={entry.link} />
    </div>
  );
  return (
    <section class="card stack organiser" aria-labelledby="organiser">
      <h2 id="organiser">{t().youOrganise}</h2>
      {view.status === 'waiting' && invitation}
      <div class="row wrap even">
        <NextStep tournament={tournament} />
        {view.status === 'playing' && (
          <Button onClick={() => send(tournament, { type: view.paused ? 'resume' : 'pause' })}>
            {view.paused ? t().resume : t().pause}
          </Button>
        )}
        <a class="button" href={`${tournamentPath(view.id)}/projector`}>
          {t().links.projector}
        </a>
      </div>
      <details>
        <summary>{t().manage}</summary>
        <div class="stack">
          {view.status === 'playing' && invitation}
          {view.status !== 'finished' && <Adjustments tournament={tournament} />}
          <Actions tournament={tournament} />
        </div>
      </details>
    </section>
  );
}

function Adjustments({ tournament }: Props): JSX.Element {
  const { view } = tournament;
  function setGeneratedNames(generatedNames: boolean): void {
    const onConfirm = (): unknown => send(tournament, { type: 'configure', generatedNames });
    if (generatedNames && view.entrants.length > 0)
      confirmFirst({ ...t().replaceNames, onConfirm });
    else onConfirm();
  }
  return (
    <>
      <PaceFields
        pace={view}
        onChange={(change) => send(tournament, { type: 'configure', ...change })}
      />
      <div>
        <Toggle
          label={t().generatedNames}
          value={view.generatedNames}
          onChange={setGeneratedNames}
        />
        {(view.entryOpen || view.locked) && (
          <Toggle
            label={t().closeEntry}
            value={view.locked}
            onChange={(locked) => send(tournament, { type: 'configure', locked })}
          />
        )}
      </div>
      {view.entryOpen && <AddBot tournament={tournament} />}
    </>
  );
}

function Actions({ tournament }: Props): JSX.Element {
  const { view, organiserToken = '' } = tournament;
  const confirmed = (type: 'end' | 'delete'): JSX.Element => (
    <Button
      look="small danger"
      onClick={() => confirmFirst({ ...t()[type], onConfirm: () => send(tournament, { type }) })}
    >
      {t()[type].action}
    </Button>
  );
  return (
    <div class="row wrap even">
      <Button
        look="small"
        onClick={() => showDialog(<PrivateLink id={view.id} token={organiserToken} />)}
      >
        {t().moveOrganiser}
      </Button>
      {view.status === 'playing' && confirmed('end')}
      {confirmed('delete')}
    </div>
  );
}

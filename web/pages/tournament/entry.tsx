import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { enterTournament } from '../../../client/tournament.ts';
import { isRefused } from '../../../core/refusal.ts';
import { survivorOf } from '../../../core/tournament/standings.ts';
import { t as common } from '../../i18n/strings/index.ts';
import { isolated } from '../../i18n/translate.ts';
import { tokenFor } from '../../lib/player-key.ts';
import { playerParts } from '../../player/parts.ts';
import { nickname, suggestedName } from '../../table/session/saved-table.ts';
import { t as table } from '../../table/strings/index.ts';
import { goToBoard, keepTokens, remember } from '../../tournament/saved.ts';
import { t } from '../../tournament/strings/index.ts';
import { pointsText, whyRefused } from '../../tournament/words.ts';
import { Button } from '../../ui/button.tsx';
import { confirmFirst, showDialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/fields.tsx';
import { NameInput, onSubmit } from '../../ui/form.tsx';
import { type Props, send, type Tournament } from './session.ts';
import { PrivateLink } from './share.tsx';

/** The offer to enter or, for an entrant, where they stand. */
export function OwnPlace({ tournament }: Props): JSX.Element | null {
  const { view, role, entry, organiserToken } = tournament;
  if (role.entrant !== null) return <Entered tournament={tournament} entrant={role.entrant} />;
  if (entry && organiserToken) {
    return (
      <details class="card">
        <summary>{t().playToo}</summary>
        <EntryForm tournament={tournament} />
      </details>
    );
  }
  if (entry) {
    return (
      <div class="card">
        <EntryForm tournament={tournament} />
      </div>
    );
  }
  const isTooLate = location.hash !== '' && view.status !== 'finished';
  return isTooLate ? <p class="card">{t().refusals['entry-closed']}</p> : null;
}

function EntryForm({ tournament }: Props): JSX.Element {
  const { view, entry } = tournament;
  const [initial] = useState(() => suggestedName(view.entrants.map(({ name }) => name)));
  const [progress, setProgress] = useState<{ busy?: true; problem?: string }>({});

  async function enter(fields: FormData): Promise<void> {
    if (progress.busy) return;
    setProgress({ busy: true });
    const name = fields.get('name')?.toString();
    if (name) nickname.set(name);
    // Kept first: if the answer is lost, the socket still finds the entrant.
    const token = tokenFor(view.id);
    keepTokens(view.id, [token]);
    const request = { name, invite: entry?.invite };
    const answer = await enterTournament(location.origin, view.id, token, request);
    if (isRefused(answer)) setProgress({ problem: whyRefused(answer.error) });
  }

  return (
    <form class="stack" onSubmit={onSubmit(enter)}>
      {view.generatedNames ? (
        <p>{t().nameIsGiven}</p>
      ) : (
        <Field label={common().yourName}>
          <NameInput label={common().yourName} initial={initial} />
        </Field>
      )}
      {view.status === 'playing' && view.format === 'swiss' && <p>{t().lateEntry}</p>}
      {progress.problem && <p role="alert">{progress.problem}</p>}
      <button type="submit" class="button primary" aria-disabled={progress.busy}>
        {t().enter}
      </button>
    </form>
  );
}

function Entered({ tournament, entrant }: Props & { readonly entrant: number }): JSX.Element {
  const { view, role, entrantToken = '' } = tournament;
  const { status } = view.entrants[entrant] ?? {};
  const standing = view.standings.find((row) => row.entrant === entrant);
  const isOn = view.status !== 'finished' && status !== 'removed' && !isOut(tournament, entrant);
  const parts = playerParts.value;
  useEffect(() => remember(view.id, { seated: 1 }), [view.id]);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that entered, or that returned, has gone and taken the focus with it.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [status]);
  const sitOut = {
    question: t().sitOutQuestion,
    detail: t().sitOutDetail,
    action: t().sitOut,
    onConfirm: () => send(tournament, { type: 'withdraw' }),
  };
  return (
    <section class="card stack own-place" aria-labelledby="own-name">
      <h2 id="own-name" ref={heading} tabIndex={-1}>
        {t().youAre(isolated(tournament.name(entrant)))}
      </h2>
      <p role="status">
        {standing && view.round > 0 && (
          <strong>
            {t().yourPlace(standing.rank, view.standings.length)}
            {view.format !== 'knockout' && ` · ${t().points}: ${pointsText(standing.points)}`}
            <br />
          </strong>
        )}
        {whatNext(tournament, entrant)}
      </p>
      {isOn && (
        <div class="row wrap">
          {role.table && (
            <Button
              look="primary"
              onClick={() => goToBoard(view.id, role.table ?? '', entrantToken)}
            >
              {t().toBoard}
            </Button>
          )}
          {status === 'active' ? (
            <Button look="small" onClick={() => confirmFirst(sitOut)}>
              {t().sitOut}
            </Button>
          ) : (
            <Button look="primary" onClick={() => send(tournament, { type: 'return' })}>
              {t().comeBack}
            </Button>
          )}
          <Button
            look="small"
            onClick={() => showDialog(<PrivateLink id={view.id} token={entrantToken} />)}
          >
            {table().moveSeat}
          </Button>
          {parts && !role.table && <parts.NotifyOffer />}
        </div>
      )}
    </section>
  );
}

function isOut({ view }: Tournament, entrant: number): boolean {
  const last = view.pairings.findLast(({ entrants }) => entrants.includes(entrant));
  return (
    view.format === 'knockout' &&
    Boolean(last?.result) &&
    last !== undefined &&
    survivorOf(last) !== entrant
  );
}

function whatNext(tournament: Tournament, entrant: number): string {
  const { view, role } = tournament;
  const status = view.entrants[entrant]?.status ?? 'removed';
  if (status === 'removed') return t().yours.removed;
  if (view.status === 'finished') return '';
  if (role.table) return t().yours.playing;
  if (isOut(tournament, entrant)) return t().yours.knockedOut;
  if (status !== 'active') return t().yours[status];
  if (view.round === view.rounds) return t().yours.done;
  const hasBye = view.pairings.some(
    ({ round, entrants }) => round === view.round && `${entrants}` === `${entrant}`,
  );
  return hasBye ? t().yours.bye : t().yours.waiting;
}

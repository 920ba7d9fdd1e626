import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { uncheckedThrows } from '../../../client/dice-progress.ts';
import type { MatchRecord } from '../../../core/records/record.ts';
import type { Verification } from '../../../core/records/verify.ts';
import { isRefused, type Refused } from '../../../core/refusal.ts';
import type { View } from '../../../core/table/view.ts';
import { textFor } from '../../i18n/strings/index.ts';
import { inWorker } from '../../lib/in-worker.ts';
import { sourceOf } from '../../lib/table-source.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Await } from '../../ui/loading.tsx';
import { downloadRecord } from '../records/download.ts';
import { readRecord } from '../records/read.ts';
import { watchLink } from '../session/links.ts';
import { t } from '../strings/index.ts';
import { Counts } from './counts.tsx';
import type { FairProps } from './mark.tsx';
import { Throws } from './throws.tsx';
import type { VerifyJob } from './verify.worker.ts';

interface Findings {
  readonly record: MatchRecord;
  readonly verdict: Verification;
}

async function examine({ id, game, dice, match }: View): Promise<Findings | Refused> {
  const json = await sourceOf(id).record(match?.number);
  if (isRefused(json)) return json;
  const worker = new Worker(new URL('./verify.worker.ts', import.meta.url), { type: 'module' });
  const [record, verdict] = await Promise.all([
    readRecord(json),
    inWorker<VerifyJob, Verification>(worker, { json, game, dice }),
  ]);
  if (isRefused(record)) return record;
  return isRefused(verdict) ? verdict : { record, verdict };
}

export default function Report({ table, dice }: FairProps): JSX.Element {
  const { view } = table.standing.value;
  const load = useCallback(() => examine(table.standing.value.view), [table]);
  const liveFault = dice.fault();
  const unchecked = uncheckedThrows(dice.progress.value);

  const findings = ({ record, verdict }: Findings): JSX.Element => (
    <>
      {!liveFault && <Summary verdict={verdict} />}
      {!verdict.fault && verdict.throws > 0 && (
        <>
          <Counts game={table.game} record={record} />
          <Throws record={record} />
        </>
      )}
    </>
  );
  return (
    <>
      {liveFault && <Failure text={t().dice.faults[liveFault]} />}
      {dice
        .notes()
        .filter((note) => note !== 'restore')
        .map((note) => (
          <p key={note}>
            {t().dice.notes[note]} {t().dice.otherwise}
          </p>
        ))}
      {unchecked > 0 && <p>{t().dice.unchecked(unchecked)}</p>}
      {view.match ? <Await from={load}>{findings}</Await> : <p>{t().dice.noThrows}</p>}
      <h3>{t().dice.provedTitle}</h3>
      <Points points={t().dice.proved} />
      <h3>{t().dice.notProvedTitle}</h3>
      <Points points={t().dice.notProved} />
      <h3>{t().dice.yourselfTitle}</h3>
      <p>{t().dice.yourself}</p>
      <code class="hash">tableside verify {watchLink(table)}</code>
      {view.match && (
        <Button onClick={() => downloadRecord(view.id)}>
          <Icon name="download" />
          {t().dice.download}
        </Button>
      )}
      {view.dice?.restoredAt && <p>{t().dice.restored}</p>}
      <p class="muted">
        {t().dice.commitment} <code class="hash">{view.dice?.commitment}</code>
      </p>
    </>
  );
}

function Summary({ verdict }: { readonly verdict: Verification }): JSX.Element {
  const { fault, throws, foreseeable, botMoves } = verdict;
  if (fault) {
    const why = textFor(t().dice.faults, fault.code) ?? t().dice.brokenRules;
    return <Failure text={fault.ply === null ? why : `${t().dice.atMove(fault.ply)} ${why}`} />;
  }
  if (throws === 0) return <p>{t().dice.noThrows}</p>;
  return (
    <div class="verdict" role="status">
      <Icon name="fair" />
      <p>
        <strong>{t().dice.allGood(throws)}</strong> {botMoves > 0 && t().dice.botsGood(botMoves)}{' '}
        {foreseeable > 0 && t().dice.foreseeable(foreseeable)}
      </p>
    </div>
  );
}

function Failure({ text }: { readonly text: string }): JSX.Element {
  return (
    <div class="verdict failed" role="status">
      <Icon name="warning" />
      <p>
        <strong>{t().dice.warning}</strong> {text}
      </p>
    </div>
  );
}

function Points({ points }: { readonly points: Readonly<Record<string, string>> }): JSX.Element {
  return (
    <div class="prose">
      <ul>
        {Object.values(points).map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </div>
  );
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fetchRecord } from '../../../client/http.ts';
import { findGame } from '../../../core/games/catalog.ts';
import { auditRecord } from '../../../core/records/audit.ts';
import type { MatchRecord } from '../../../core/records/record.ts';
import { type Verification, verifyRecord } from '../../../core/records/verify.ts';
import { isRefused } from '../../../core/refusal.ts';
import type { View } from '../../../core/table/view.ts';
import { textFor } from '../../i18n/strings/index.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { refusalText } from '../../ui/notice.tsx';
import { downloadRecord } from '../session/download.ts';
import { watchLink } from '../session/links.ts';
import { t } from '../strings/index.ts';
import { Counts, Throws } from './counts.tsx';
import type { FairProps } from './mark.tsx';

interface Findings {
  readonly record: MatchRecord;
  readonly verdict: Verification;
}

/** Checks the whole match in this browser, with the same code as `tableside verify`. */
async function examine(view: View): Promise<Findings | string> {
  const game = findGame(view.game);
  if (!view.match || !view.dice || !game) return t().dice.noThrows;
  const record = await fetchRecord(location.origin, view.id);
  if (isRefused(record)) return refusalText(record.error);
  const verdict = verifyRecord(game, record);
  const code = verdict.fault ? null : auditRecord(record, [view.dice], null);
  const fault = code ? { code, message: code, ply: null } : verdict.fault;
  return { record, verdict: { ...verdict, fault } };
}

export default function Report({ table, dice }: FairProps): JSX.Element {
  const { view } = table.standing.value;
  const [findings, setFindings] = useState<Findings | string>(t().dice.checking);
  useEffect(() => {
    examine(view).then(setFindings);
  }, []);
  const liveFault = dice.fault();
  const sound = typeof findings !== 'string' && !findings.verdict.fault ? findings : null;

  return (
    <>
      <div role="status">
        {liveFault ? (
          <Failure text={t().dice.faults[liveFault]} />
        ) : typeof findings === 'string' ? (
          findings
        ) : (
          <Summary verdict={findings.verdict} />
        )}
      </div>
      {sound && sound.verdict.throws > 0 && <Counts game={table.game} record={sound.record} />}
      <h3>{t().dice.provedTitle}</h3>
      <Points points={t().dice.proved} />
      <h3>{t().dice.notProvedTitle}</h3>
      <Points points={t().dice.notProved} />
      <h3>{t().dice.yourselfTitle}</h3>
      <p>{t().dice.yourself}</p>
      <code class="hash">tableside verify {watchLink(table)}</code>
      {view.match && (
        <Button onClick={() => downloadRecord(table)}>
          <Icon name="download" />
          {t().dice.download}
        </Button>
      )}
      <p class="muted">
        {t().dice.commitment} <code class="hash">{view.dice?.commitment}</code>
      </p>
      {sound && sound.verdict.throws > 0 && <Throws record={sound.record} />}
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
    <div class="verdict">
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
    <div class="verdict failed">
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

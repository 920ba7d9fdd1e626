import type { JSX } from 'preact';
import { ruleIn } from '../../../core/games/gomoku/records/from-tree.ts';
import type { Problem } from '../../../core/games/gomoku/records/problems.ts';
import { t as common } from '../../i18n/strings/index.ts';
import { Button } from '../../ui/button.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { EncodingField } from './encoding.tsx';
import { job } from './state/job.ts';
import { refusal } from './state/opening.ts';
import { saveState } from './state/saving.ts';
import { game, line, notes, root, step } from './state/session.ts';
import { t } from './strings/index.ts';
import { moveName, numberOf } from './words.ts';
import './alerts.css';

export function Progress(): JSX.Element | null {
  if (!job.value) return null;
  const { kind, share, cancel } = job.value;
  return (
    <div class="row study-progress">
      <span>{t()[kind]}</span>
      {/* Keyed, since an element that has had a value cannot be made to lose it. */}
      <progress
        key={share === undefined}
        aria-label={t()[kind]}
        {...(share !== undefined && { value: share })}
      />
      <Button look="small" onClick={cancel}>
        {common().cancel}
      </Button>
    </div>
  );
}

export function Refusal(): JSX.Element | null {
  const refused = refusal.value;
  if (!refused) return null;
  return (
    <div class="study-problem">
      <p role="alert">{refused === 'failed' ? t().failed : t().problem(refused)}</p>
      <IconButton
        icon="close"
        label={common().close}
        onClick={() => {
          refusal.value = null;
        }}
      />
    </div>
  );
}

function describeLoss(loss: Problem): string | false {
  if (loss.code !== 'unknown-rule') return `${t().problem(loss)} ${t().kept}`;
  // The whole tree is there, and only waits for a rule to be chosen.
  return !ruleIn(root.value.properties) && t().problem(loss);
}

/** What is wrong with the file, with the line that is shown, or with saving. */
export function Alerts(): JSX.Element {
  const { loss } = game.value;
  const faulty = line.value.steps.find(({ fault }) => fault);
  const { C, LB } = step.value.node.properties;
  const texts = [C, LB, ...Object.values(notes.value)].join();
  const messages = [
    loss && describeLoss(loss),
    faulty?.fault &&
      t().problem({ code: faulty.fault, move: numberOf(faulty), text: moveName(faulty) }),
    saveState.value === 'failed' && t().notSaved,
  ];
  return (
    <>
      <Progress />
      <Refusal />
      {messages.map(
        (message, index) =>
          message && (
            <div key={index} class="study-problem">
              <p role="alert">{message}</p>
            </div>
          ),
      )}
      {texts.includes('\uFFFD') && (
        <div class="study-problem garbled">
          <p role="alert">{t().garbled}</p>
          <EncodingField />
        </div>
      )}
    </>
  );
}

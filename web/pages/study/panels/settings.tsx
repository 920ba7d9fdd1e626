import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { printable } from '../../../../core/printable.ts';
import { RuleField, SizeField } from '../../../games/gomoku/guide/fields.tsx';
import { t as gomoku } from '../../../games/gomoku/strings/index.ts';
import { Field, Select } from '../../../ui/fields.tsx';
import { notify } from '../../../ui/notice.tsx';
import { EncodingField } from '../encoding.tsx';
import { setText } from '../state/editing.ts';
import { change, stopTyping } from '../state/history.ts';
import { notes, path, root, step } from '../state/session.ts';
import { t } from '../strings/index.ts';
import { scoreOf } from '../words.ts';

const RESULTS = ['B+', 'W+', 'Draw'];

function setOnGame(name: string, value: string): void {
  change({ type: 'set', path: [], properties: { [name]: value ? [value] : [] } });
}

function textField(name: string, label: string): JSX.Element {
  return (
    <Field label={label}>
      <input
        class="input"
        dir="auto"
        maxLength={200}
        autocomplete="off"
        value={printable(root.value.properties[name]?.[0] ?? '')}
        onInput={(event) => setText(name, event.currentTarget.value, true)}
        onBlur={stopTyping}
      />
    </Field>
  );
}

/** What a game is played under, who played it and how it ended. */
export function Settings(): JSX.Element {
  const { rule, size } = step.value.position;
  const { result, event, date } = notes.value;
  // Drawing the page again is what puts a refused size back in its menu.
  const [, setRefusals] = useState(0);
  function resize(size: number): void {
    if (change({ type: 'resize', path: path.value, size })) return;
    notify(t().doesNotFit);
    setRefusals((refusals) => refusals + 1);
  }
  // The record's own result may say more than its score, such as `B+R`.
  const results = RESULTS.map((each) => (scoreOf(each) === scoreOf(result) ? result : each));
  return (
    <div class="stack study-settings">
      <RuleField value={rule} onChange={(chosen) => setOnGame('RU', chosen)} />
      <div class="study-pair">
        <SizeField value={size} onChange={resize} />
        <Select
          label={t().result}
          value={results.includes(result) ? result : ''}
          choices={['', ...results].map((each) => [each, scoreOf(each)])}
          onChange={(chosen) => setOnGame('RE', chosen)}
        />
        {textField('PB', gomoku().colours.black)}
        {textField('PW', gomoku().colours.white)}
      </div>
      {textField('GN', t().gameTitle)}
      <EncodingField />
      {(event || date) && (
        <p class="muted">
          <bdi>{[event, date].filter(Boolean).join(' · ')}</bdi>
        </p>
      )}
    </div>
  );
}

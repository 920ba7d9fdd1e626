import type { JSX } from 'preact';
import { USUAL_SIZE } from '../../../../core/games/gomoku/grid.ts';
import { GomokuOptions } from '../../../../core/games/gomoku/options.ts';
import { Choice } from '../../../ui/fields.tsx';
import type { Guide, OptionsProps } from '../../board.ts';
import { t } from '../strings/index.ts';
import { RuleField, SizeField } from './fields.tsx';

function OptionsForm({ options, onChange }: OptionsProps<GomokuOptions>): JSX.Element {
  const { size, rule, opening, position } = options;
  // The stones of a given position make sense only on their own board and under their own rule.
  if (position) return <p class="muted">{t().guide.fromPosition}</p>;
  return (
    <>
      <RuleField
        value={rule}
        onChange={(rule) =>
          onChange({ ...options, rule, size: rule === 'renju' ? USUAL_SIZE : size })
        }
      />
      <Choice
        label={t().guide.opening}
        value={opening}
        choices={(['centre', 'free', 'swap2'] as const).map((name) => [
          name,
          t().guide.openings[name as 'free'],
        ])}
        onChange={(opening) => onChange({ ...options, opening })}
      />
      <p class="muted">
        {t().guide.wins[rule]} {t().guide.starts[opening as 'free']}
      </p>
      {rule !== 'renju' && (
        <SizeField value={size} onChange={(size) => onChange({ ...options, size })} />
      )}
    </>
  );
}

function HowToPlay({
  options: { rule, opening, position },
}: {
  readonly options: GomokuOptions;
}): JSX.Element {
  return (
    <>
      <p>
        {t().guide.basics} {t().guide.wins[rule]}
      </p>
      {rule === 'renju' && <p>{t().guide.renju}</p>}
      <p>{position ? t().guide.fromPosition : t().guide.starts[opening as 'free']}</p>
      <p>{t().guide.controls}</p>
      <p>{t().guide.hints}</p>
    </>
  );
}

export default { schema: GomokuOptions, OptionsForm, HowToPlay } satisfies Guide<GomokuOptions>;

import type { JSX } from 'preact';
import { USUAL_SIZE } from '../../../../core/games/gomoku/grid.ts';
import { GomokuOptions, OPENINGS } from '../../../../core/games/gomoku/options.ts';
import { Choice } from '../../../kit/fields.tsx';
import type { Guide, OptionsProps } from '../../board.ts';
import { RuleField, SizeField } from './fields.tsx';
import { t } from './strings/index.ts';

function OptionsForm({ options, onChange }: OptionsProps<GomokuOptions>): JSX.Element {
  const { size, rule, opening, position } = options;
  // The stones of a given position make sense only on their own board and under their own rule.
  if (position) return <p class="muted">{t().fromPosition}</p>;
  return (
    <>
      <RuleField
        value={rule}
        onChange={(rule) =>
          onChange({ ...options, rule, size: rule === 'renju' ? USUAL_SIZE : size })
        }
      />
      <Choice
        label={t().opening}
        value={opening}
        choices={OPENINGS.map((name) => [name, t().openings[name]])}
        onChange={(opening) => onChange({ ...options, opening })}
      />
      <p class="muted">
        {t().wins[rule]} {t().starts[opening]}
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
        {t().basics} {t().wins[rule]}
      </p>
      {rule === 'renju' && <p>{t().renju}</p>}
      <p>{position ? t().fromPosition : t().starts[opening]}</p>
      <p>{t().controls}</p>
      <p>{t().hints}</p>
    </>
  );
}

export default { schema: GomokuOptions, OptionsForm, HowToPlay } satisfies Guide<GomokuOptions>;

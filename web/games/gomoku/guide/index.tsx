import type { JSX } from 'preact';
import { USUAL_SIZE } from '../../../../core/games/gomoku/grid.ts';
import { OPENING_RULES, OPENINGS } from '../../../../core/games/gomoku/openings/catalog.ts';
import { GomokuOptions } from '../../../../core/games/gomoku/options.ts';
import { Select } from '../../../ui/fields.tsx';
import type { Guide, OptionsProps } from '../../board.ts';
import { t } from '../strings/index.ts';
import { RuleField, SizeField } from './fields.tsx';

function OptionsForm({ options, onChange }: OptionsProps<GomokuOptions>): JSX.Element {
  const { size, rule, opening, position } = options;
  // The stones of a given position make sense only on their own board and under their own rule.
  if (position) return <p class="muted">{t().guide.fromPosition}</p>;
  const { renjuOnly } = OPENING_RULES[opening];
  const change = (to: Pick<GomokuOptions, 'rule' | 'opening'>): void =>
    onChange({ ...to, size: to.rule === 'renju' ? USUAL_SIZE : size });
  return (
    <>
      <RuleField
        value={rule}
        onChange={(rule) =>
          change({ rule, opening: rule !== 'renju' && renjuOnly ? 'centre' : opening })
        }
      />
      <Select
        label={t().guide.opening}
        value={opening}
        choices={OPENINGS.map((name) => [name, `${t().openings[name]} · ${t().guide.gists[name]}`])}
        onChange={(opening) =>
          change({ opening, rule: OPENING_RULES[opening].renjuOnly ? 'renju' : rule })
        }
      />
      <p class="muted">
        {t().guide.wins[rule]} {t().guide.starts[opening]}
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
      <p>{position ? t().guide.fromPosition : t().guide.starts[opening]}</p>
      <p>{t().guide.controls}</p>
      <p>{t().guide.hints}</p>
    </>
  );
}

export default { schema: GomokuOptions, OptionsForm, HowToPlay } satisfies Guide<GomokuOptions>;

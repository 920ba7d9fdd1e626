import type { JSX } from 'preact';
import { PigOptions } from '../../../../core/games/pig/options.ts';
import { NumberChoice } from '../../../ui/fields.tsx';
import type { Guide, OptionsProps } from '../../board.ts';
import { t } from '../strings/index.ts';

const TARGETS = [30, 50, 100, 200];

function OptionsForm({ options, onChange }: OptionsProps<PigOptions>): JSX.Element {
  return (
    <NumberChoice
      label={t().guide.target}
      value={options.target}
      numbers={TARGETS}
      onChange={(target) => onChange({ target })}
    />
  );
}

function HowToPlay({ options }: { readonly options: PigOptions }): JSX.Element {
  return (
    <>
      <p>{t().guide.rolling}</p>
      <p>{t().guide.holding}</p>
      <p>{t().guide.winning(options.target)}</p>
      <p>
        <kbd>R</kbd> {t().guide.rollKey} · <kbd>H</kbd> {t().guide.holdKey}
      </p>
    </>
  );
}

export default { schema: PigOptions, OptionsForm, HowToPlay } satisfies Guide<PigOptions>;

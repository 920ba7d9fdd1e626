import type { JSX } from 'preact';
import { USUAL_ROUNDS } from '../../core/games/rounds.ts';
import { t } from '../i18n/strings/index.ts';
import { NumberChoice } from '../ui/fields.tsx';
import type { OptionsProps } from './board.ts';

export function RoundsChoice<Options extends { readonly rounds: number }>({
  options,
  onChange,
}: OptionsProps<Options>): JSX.Element {
  return (
    <NumberChoice
      label={t().rounds}
      value={options.rounds}
      numbers={USUAL_ROUNDS}
      onChange={(rounds) => onChange({ ...options, rounds })}
    />
  );
}

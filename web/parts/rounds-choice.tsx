import type { JSX } from 'preact';
import { USUAL_ROUNDS } from '../../core/games/rounds.ts';
import type { OptionsProps } from '../games/board.ts';
import { NumberChoice } from '../kit/fields.tsx';
import { t } from './strings/index.ts';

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

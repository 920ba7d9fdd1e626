import type { ComponentChildren, JSX } from 'preact';
import type { CrapsState } from '../../../core/games/craps/rules.ts';
import { Dice } from '../../ui/dice.tsx';
import { throwName } from './words.ts';

interface LastThrowProps {
  readonly state: CrapsState;
  readonly shaking: boolean;
  /** Stands in for the verdict until the first throw. */
  readonly children?: ComponentChildren;
}

/** Both dice, their sum, and what it means. */
export function LastThrow({ state, shaking, children }: LastThrowProps): JSX.Element {
  const { last, throws, mode } = state;
  return (
    <>
      <Dice faces={last?.dice ?? [0, 0]} throwId={throws} shaking={shaking} />
      <p key={throws} class="craps-verdict">
        {!shaking && (last ? throwName(last, mode) : children)}
      </p>
    </>
  );
}

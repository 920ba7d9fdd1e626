import type { JSX } from 'preact';
import { type ChoiceStep, colourAfter } from '../../../core/games/gomoku/openings/machine.ts';
import { Button } from '../../ui/button.tsx';
import { t } from './strings/index.ts';

/** The choices of an opening's step, for the player who has to make one. */
export function Choices(props: {
  readonly step: ChoiceStep;
  readonly isOpen: boolean;
  play(move: string): void;
}): JSX.Element {
  const { step, isOpen, play } = props;
  const button = ([move, choice]: [string, ChoiceStep['choices'][string]]): JSX.Element => {
    const shared = { key: move, look: 'small gomoku-choice', onClick: () => play(move) };
    if (move === 'add') return <Button {...shared}>{t().moves.add}</Button>;
    if (choice.offers) {
      const label = t().offerCount(choice.offers);
      return (
        <Button {...shared} label={label}>
          {move === 'offer' ? label : choice.offers}
        </Button>
      );
    }
    const colour = colourAfter(step, choice);
    return (
      <Button {...shared}>
        <i class={`gomoku-stone ${colour}`} />
        {move === 'keep' ? t().keep[colour] : t().moves[colour]}
      </Button>
    );
  };
  return <>{isOpen && Object.entries(step.choices).map(button)}</>;
}

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type ChoiceStep, colourAfter } from '../../../core/games/gomoku/openings/machine.ts';
import { t } from './strings/index.ts';

/** Longer than the gap in a double tap. */
const DELAY_MS = 500;

/**
 * A button for a move that needs no confirming. It takes no tap just after it becomes available,
 * since that tap was meant for whatever was there before.
 */
export function ChoiceButton(props: {
  readonly label?: string;
  readonly isDisabled?: boolean;
  readonly children: ComponentChildren;
  onChoose(): void;
}): JSX.Element {
  const { isDisabled } = props;
  const [isNew, setNew] = useState(true);
  useEffect(() => {
    setNew(true);
    if (isDisabled) return;
    const timer = setTimeout(() => setNew(false), DELAY_MS);
    return () => clearTimeout(timer);
  }, [isDisabled]);
  return (
    <button
      type="button"
      class={`button small gomoku-choice ${isNew ? 'inert' : ''}`}
      aria-label={props.label}
      aria-disabled={isDisabled}
      onClick={props.onChoose}
    >
      {props.children}
    </button>
  );
}

/** The choices of an opening's step, for the player who has to make one. */
export function Choices(props: {
  readonly step: ChoiceStep;
  readonly isOpen: boolean;
  play(move: string): void;
}): JSX.Element {
  const { step, isOpen, play } = props;
  const button = ([move, choice]: [string, ChoiceStep['choices'][string]]): JSX.Element => {
    const shared = { key: move, onChoose: () => play(move) };
    if (move === 'add') return <ChoiceButton {...shared}>{t().moves.add}</ChoiceButton>;
    if (choice.offers) {
      const label = t().offerCount(choice.offers);
      return (
        <ChoiceButton {...shared} label={label}>
          {move === 'offer' ? label : choice.offers}
        </ChoiceButton>
      );
    }
    const colour = colourAfter(step, choice);
    return (
      <ChoiceButton {...shared}>
        <i class={`gomoku-stone ${colour}`} />
        {move === 'keep' ? t().keep[colour] : t().moves[colour]}
      </ChoiceButton>
    );
  };
  return <>{isOpen && Object.entries(step.choices).map(button)}</>;
}

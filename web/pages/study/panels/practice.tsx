import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { colourAt } from '../../../../core/games/gomoku/position.ts';
import { movesToFive } from '../../../games/gomoku/analysis/engine.ts';
import { t as gomoku } from '../../../games/gomoku/strings/index.ts';
import { useKeys } from '../../../lib/keys.ts';
import { Button } from '../../../ui/button.tsx';
import {
  hint,
  keepPractice,
  type Practice,
  startPractice,
  stopPractice,
} from '../state/practice.ts';
import { t } from '../strings/index.ts';

function message({ status, steps, missed, best, isHinted }: Practice): string {
  const words = t().practice;
  if (status === 'thinking') return gomoku().analysis.thinking;
  if (status === 'failed') return gomoku().analysis.failed;
  if (status !== 'turn') return words[status];
  if (isHinted && best?.move) return words.hinted(best.move);
  if (missed) return words.missed(missed);
  const defence = steps.at(-1)?.played?.move;
  return defence ? words.defended(defence) : words.begin(movesToFive(best?.mateIn ?? 0));
}

/** What the engine says of a try at a missed win. */
export function PracticeCard({ practice }: { readonly practice: Practice }): JSX.Element {
  const { start, status, steps, missed } = practice;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // The button that began the try is gone, and on a phone it was far below the board.
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  useKeys({ escape: stopPractice });
  const words = t().practice;
  const colour = gomoku().colours[colourAt(start.position.moves.length)];
  return (
    <section class={`card stack study-practice ${missed ? 'missed' : status}`}>
      <h2 ref={heading} tabIndex={-1}>
        {words.title(colour)}
      </h2>
      <p role="status">{message(practice)}</p>
      <div class="row even">
        {status === 'won' && (
          <Button look="small primary" onClick={keepPractice}>
            {words.keep}
          </Button>
        )}
        {(status === 'turn' || status === 'thinking') && (
          <Button look="small" onClick={hint}>
            {words.hint}
          </Button>
        )}
        {(steps.length > 0 || status === 'failed') && (
          <Button look="small" onClick={startPractice}>
            {words.restart}
          </Button>
        )}
        <Button look="small" onClick={stopPractice}>
          {words.stop}
        </Button>
      </div>
    </section>
  );
}

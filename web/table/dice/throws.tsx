import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { MatchRecord } from '../../../core/records/record.ts';
import { useShowMore } from '../../lib/use-show-more.ts';
import { Button } from '../../ui/button.tsx';
import { Die } from '../../ui/dice.tsx';
import { t } from '../strings/index.ts';

const THROWS_AT_ONCE = 25;

interface Props {
  readonly record: MatchRecord;
}

/** Every throw with what it was made from, a few at a time, as there may be thousands. */
export function Throws({ record }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t().dice.everyThrow}</summary>
      {isOpen && <ThrowList record={record} />}
    </details>
  );
}

function ThrowList({ record }: Props): JSX.Element {
  const throws = useMemo(() => record.moves.filter(({ proof }) => proof), [record]);
  const [count, showMore] = useShowMore(throws.length, THROWS_AT_ONCE);
  return (
    <>
      <ol class="throws" start={(record.dice?.thrown ?? 0) + 1}>
        {throws.slice(0, count).map(({ dice, proof }) => (
          <li key={proof?.link}>
            {dice?.map((face, index) => (
              <Die key={index} face={face} />
            ))}{' '}
            <span class="muted">{proof?.fresh ? t().dice.fresh : t().dice.notFresh}</span>
            <code class="hash">{proof?.link}</code>
          </li>
        ))}
      </ol>
      {showMore && (
        <Button look="quiet small" onClick={showMore}>
          {t().laterMoves}
        </Button>
      )}
    </>
  );
}

import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { oneLine } from '../../../../core/games/gomoku/records/record.ts';
import { marksIn } from '../../../../core/games/gomoku/records/tree/marks.ts';
import { RESIGN } from '../../../../core/games/gomoku/records/tree/vertex.ts';
import { StudyIcon } from '../icon.tsx';
import { removeMove } from '../state/editing.ts';
import { change } from '../state/history.ts';
import { type Item, isSmall, rowsOf } from '../state/rows.ts';
import { goTo, line, path, root, route, startsWith } from '../state/session.ts';
import { t } from '../strings/index.ts';
import { moveName, numberOf } from '../words.ts';

/** A longer comment is cut short in the tree, and whole under Notes. */
const EXCERPT_LENGTH = 160;
/** Deeper variations are not indented further, or a phone would have no room left. */
const MAX_INDENT = 6;

const showsAll = computed(() => isSmall(root.value));
const rows = computed(() => rowsOf(root.value, showsAll.value ? null : route.value));

export function Moves(): JSX.Element {
  const tree = useRef<HTMLElement>(null);
  const hadFocus = tree.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const box = tree.current;
    const current = box?.querySelector<HTMLElement>('[aria-current="step"]');
    if (hadFocus) current?.focus({ preventScroll: true });
    if (!box) return;
    // Not `scrollIntoView`, which would also scroll a phone away from the board.
    const top = current?.offsetTop ?? 0;
    const isInView = top >= box.scrollTop && top + 40 <= box.scrollTop + box.clientHeight;
    if (!isInView) box.scrollTo(0, top - box.clientHeight / 3);
  });
  const intro = root.value.properties.C;
  return (
    <>
      <nav ref={tree} class="study-tree" data-instant aria-label={t().moves}>
        {intro && (
          <p class="study-remark" dir="auto">
            {excerpt(intro)}
          </p>
        )}
        {rows.value.length === 0 && <p class="muted">{t().empty}</p>}
        {rows.value.map(({ level, isStart, areChoices, items }) => (
          <p
            key={items[0]?.path.join()}
            class={level === 0 ? 'main' : isStart ? 'variation start' : 'variation'}
            style={{ '--level': Math.min(level, MAX_INDENT) }}
          >
            {items.map((item) => entry(item, areChoices))}
          </p>
        ))}
      </nav>
      <Actions />
    </>
  );
}

function excerpt(comment: readonly string[]): string {
  const text = oneLine(comment.join(' '), EXCERPT_LENGTH + 1);
  return text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text;
}

function entry({ step, path: own, isClosed }: Item, isChoice: boolean): JSX.Element[] {
  const { played, fault, node, position } = step;
  const isOnLine = startsWith(line.value.path, own);
  const isCurrent = isOnLine && own.length === path.value.length;
  const isMarked =
    !isChoice && (node.properties.HO || marksIn(node.properties, position.size).length > 0);
  const comment = !isChoice && node.properties.C;
  const key = own.slice(-1).concat(own.length).join();
  return [
    <button
      key={key}
      type="button"
      class={[isOnLine && 'shown', fault && 'faulty', isMarked && 'marked']
        .filter(Boolean)
        .join(' ')}
      aria-current={isCurrent && 'step'}
      tabIndex={isOnLine && own.length === Math.max(path.value.length, 1) ? 0 : -1}
      onClick={() => goTo(own)}
    >
      {played && played.move !== RESIGN && <small class={played.colour}>{numberOf(step)}</small>}{' '}
      {moveName(step)}
      {isClosed && '…'}
    </button>,
    ...(comment
      ? [
          <span key={`${key} comment`} class="study-remark" dir="auto">
            {excerpt(comment)}
          </span>,
        ]
      : []),
  ];
}

function Actions(): JSX.Element | null {
  const forks = path.value.filter(Boolean).length;
  const action = (
    icon: 'promote' | 'mainLine' | 'remove',
    enabled: boolean,
    onClick: () => void,
  ): JSX.Element => (
    <button
      type="button"
      class="button quiet small"
      aria-disabled={!enabled}
      onClick={() => enabled && onClick()}
    >
      <StudyIcon name={icon} />
      {t()[icon]}
    </button>
  );
  const promote = (toMain: boolean) => () => change({ type: 'promote', path: path.value, toMain });
  return (
    <div class="study-actions">
      {action('promote', forks > 0, promote(false))}
      {action('mainLine', forks > 0, promote(true))}
      {action('remove', path.value.length > 0, removeMove)}
    </div>
  );
}

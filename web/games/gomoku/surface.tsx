import { type ComponentChildren, createPortal, type JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  BLACK,
  type Cell,
  cellAt,
  EMPTY,
  STRIDE,
  WALL,
  xOf,
  yOf,
} from '../../../core/games/gomoku/grid.ts';
import { zoneAllows } from '../../../core/games/gomoku/openings/machine.ts';
import { pointName } from '../../../core/games/gomoku/points.ts';
import { colourAt, gridOf, type Position } from '../../../core/games/gomoku/position.ts';
import { announce } from '../../lib/announce.ts';
import type { Stored } from '../../lib/storage.ts';
import { keyOf, type Marks, showHints, showNumbers } from './marks.ts';
import { BORDER, Picture } from './picture.tsx';
import { t } from './strings/index.ts';
import './board.css';

interface SurfaceProps {
  readonly position: Position;
  readonly marks: Marks;
  /** The moves on offer. With none, the board can only be read. */
  readonly legal: readonly string[];
  /** Whether a touch first shows its stone and needs confirming. */
  readonly confirmsTouch: boolean;
  /** The words on the confirming button, where the point is not simply played. */
  readonly confirmation?: ((point: string) => string) | undefined;
  readonly withoutHints?: boolean | undefined;
  /** What the overlay says of a point, for screen readers. */
  readonly describeOverlay?: (point: string) => string;
  /** Also hears of illegal points, so that the player learns why they are. */
  onPlay(move: string): void;
  /** Where the caption and the buttons go, if not right under the board. */
  readonly tray?: Element | null | undefined;
  /** A line of explanation under the board. */
  readonly caption?: string | undefined;
  /** Buttons that answer the caption. They go below it, clear of the confirming button's place. */
  readonly choices?: ComponentChildren;
  /** Buttons for the end of the bar that is farthest from the confirming button. */
  readonly children?: ComponentChildren;
}

/** The picture under a grid of points that a pointer, a keyboard or a screen reader can use. */
export function Surface(props: SurfaceProps): JSX.Element {
  const { position, marks, confirmsTouch, onPlay, caption, choices, tray } = props;
  const { size } = position;
  const grid = gridOf(position);
  const legal = new Set(props.legal);
  const table = useRef<HTMLTableElement>(null);
  const touching = useRef(false);
  const [visited, setVisited] = useState(0);
  const [touched, setTouched] = useState<{ move: string; after: string } | null>(null);

  const middle = cellAt(size >> 1, size >> 1);
  const cursor = grid[visited] === WALL ? middle : visited;
  // A touch belongs to the position in which it was made.
  const chosen = touched?.after === keyOf(position) && legal.has(touched.move) && touched.move;
  const lines = Array.from({ length: size }, (_, index) => index);

  function focus(cell: Cell): void {
    table.current?.rows[yOf(cell)]?.cells[xOf(cell)]?.focus();
  }

  // The bar's buttons go once they are used, which must not drop a keyboard user out of the game.
  const barHadFocus = document.activeElement?.matches('.gomoku-bar button:focus-visible');
  useLayoutEffect(() => {
    if (barHadFocus && document.activeElement === document.body) focus(cursor);
  });

  function activate(move: string, confirm: boolean): void {
    if (legal.size === 0) return;
    if (confirm && legal.has(move) && move !== chosen) {
      setTouched({ move, after: keyOf(position) });
      announce(t().tapAgain(move));
    } else {
      setTouched(null);
      onPlay(move);
    }
  }

  function onKeyDown(event: KeyboardEvent, cell: Cell): void {
    const target = {
      ArrowLeft: cell - 1,
      ArrowRight: cell + 1,
      ArrowUp: cell - STRIDE,
      ArrowDown: cell + STRIDE,
      Home: cellAt(0, yOf(cell)),
      End: cellAt(size - 1, yOf(cell)),
      PageUp: cellAt(xOf(cell), 0),
      PageDown: cellAt(xOf(cell), size - 1),
    }[event.key];
    if (event.altKey || event.metaKey) return;
    if (target) focus(target);
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) activate(pointName(cell, size), false);
    event.preventDefault();
  }

  function describe(cell: Cell): string {
    const { point, colours, fouls } = t();
    const foul = marks.forbidden.get(cell);
    const threat = marks.threats.find((each) => each.cell === cell);
    return [
      pointName(cell, size),
      grid[cell] !== EMPTY && colours[grid[cell] === BLACK ? 'black' : 'white'],
      cell === marks.last && point.last,
      marks.winning.includes(cell) && point.winning,
      foul && fouls[foul],
      threat && point[threat.kind],
      grid[cell] === EMPTY && describeInOpening(cell),
      props.describeOverlay?.(pointName(cell, size)),
    ]
      .filter(Boolean)
      .join(', ');
  }

  function describeInOpening(cell: Cell): string | undefined {
    const { zone, offers, offerNumbers } = marks.opening ?? {};
    const name = pointName(cell, size);
    const number = offerNumbers?.get(name);
    if (number) return t().point[offers?.includes(name) ? 'offer' : 'equivalent'](number);
    const isInSquare = zone && zone.side > 1 && zoneAllows({ ...zone, keeps: 'inside' }, cell);
    return isInSquare ? t().point[zone.keeps] : undefined;
  }

  function point(cell: Cell): JSX.Element {
    const move = pointName(cell, size);
    const few = legal.size <= 4 && position.moves.length === 0;
    return (
      <td
        key={cell}
        class={
          move === chosen ? 'chosen' : legal.has(move) ? (few ? 'open only' : 'open') : undefined
        }
        aria-label={describe(cell)}
        tabIndex={cell === cursor ? 0 : -1}
        onFocus={() => setVisited(cell)}
        onKeyDown={(event) => onKeyDown(event, cell)}
        // A click follows a tap but not a scroll or a pinch.
        onClick={() => activate(move, confirmsTouch && touching.current)}
      />
    );
  }

  const below = (
    <>
      {!choices && (
        <div class="gomoku-bar">
          {chosen && (
            <button
              type="button"
              class="button small primary"
              data-instant
              onClick={() => activate(chosen, false)}
            >
              {(props.confirmation ?? t().place)(chosen)}
            </button>
          )}
          <span class="gomoku-switches">
            <Switch label={t().numbers} setting={showNumbers} />
            {!props.withoutHints && <Switch label={t().hints} setting={showHints} />}
          </span>
          {props.children}
        </div>
      )}
      {caption && <p class="gomoku-caption">{caption}</p>}
      {choices && <div class="gomoku-bar choosing">{choices}</div>}
    </>
  );
  const look = tray !== undefined ? 'alone' : caption ? 'captioned' : '';

  return (
    <div class={`gomoku ${colourAt(position.moves.length)} ${look}`}>
      <div class="gomoku-board">
        <Picture position={position} marks={marks} />
        <table
          ref={table}
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a grid
          role="grid"
          aria-label={t().board}
          style={{ '--share': `${(100 * size) / (size - 1 + 2 * BORDER)}%` }}
          onPointerDown={(event) => {
            touching.current = event.pointerType !== 'mouse';
          }}
          // Focus stays with the page after a click, so that its arrow keys still step through moves.
          onMouseDown={(event) => event.preventDefault()}
        >
          <tbody>
            {lines.map((y) => (
              <tr key={y}>{lines.map((x) => point(cellAt(x, y)))}</tr>
            ))}
          </tbody>
        </table>
      </div>
      {tray === undefined ? below : tray && createPortal(below, tray)}
    </div>
  );
}

function Switch({ label, setting }: { label: string; setting: Stored<boolean> }): JSX.Element {
  return (
    <label>
      <input type="checkbox" checked={setting.get()} onChange={() => setting.set(!setting.get())} />
      {label}
    </label>
  );
}

import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { type Cell, xOf, yOf } from '../../../core/games/gomoku/grid.ts';
import type { PlacedZone } from '../../../core/games/gomoku/openings/machine.ts';
import { cellNamed, columnName, PASS } from '../../../core/games/gomoku/points.ts';
import { colourAt, type Position } from '../../../core/games/gomoku/position.ts';
import type { Marks } from './marks.ts';

/** The wood around the outer lines, in line spacings. */
export const BORDER = 1.1;

const INK = '#42290f';
const RED = '#b81d12';
const BLUE = '#14599c';
const TEXT_ON = { black: '#fff', white: '#1c1713' } as const;

interface PictureProps {
  readonly position: Position;
  readonly marks: Marks;
  /** Leaves out coordinates and numbers, which a thumbnail is too small for. */
  readonly bare?: boolean;
}

function at(cell: Cell): string {
  return `${xOf(cell)} ${yOf(cell)}`;
}

/** The board, drawn with attributes and no style sheet so that it can be saved as it stands. */
export function Picture({ position, marks, bare = false }: PictureProps): JSX.Element {
  const { size, moves, given } = position;
  const id = useId();
  const border = bare ? 0.8 : BORDER;
  const span = size - 1 + 2 * border;
  const wood = useMemo(
    () => <Wood id={id} size={size} border={border} bare={bare} />,
    [id, size, border, bare],
  );
  const { opening, suggested } = marks;
  // Offers and a suggested line have numbers of their own.
  const numbers = marks.numbers && !bare && suggested.length === 0 && !opening?.offers.length;

  function stone(
    move: string,
    ply: number,
    label: number | false,
    ghost = false,
  ): JSX.Element | null {
    if (move === PASS) return null;
    const cell = cellNamed(move, size);
    const colour = colourAt(ply);
    const last = cell === marks.last;
    return (
      <g key={`${move}${colour}${ghost}`} transform={`translate(${at(cell)})`}>
        <g class={last ? 'gomoku-last' : undefined}>
          {!ghost && <circle cx=".05" cy=".09" r=".54" fill={`url(#${id}shadow)`} />}
          <circle r={ghost ? 0.4 : 0.47} fill={`url(#${id}${colour})`} opacity={ghost ? 0.66 : 1} />
          {ghost && (
            <circle
              r=".45"
              fill="none"
              stroke={BLUE}
              stroke-width=".07"
              stroke-dasharray=".17 .11"
            />
          )}
          {last && (
            <circle
              r={label ? 0.46 : 0.15}
              fill={label ? 'none' : '#f0512e'}
              stroke="#f0512e"
              stroke-width={label ? 0.1 : 0}
            />
          )}
          {label && <Label fill={TEXT_ON[colour]} size={label > 99 ? 0.36 : 0.44} text={label} />}
        </g>
      </g>
    );
  }

  return (
    <svg
      class="gomoku-picture"
      viewBox={`${-border} ${-border} ${span} ${span}`}
      aria-hidden="true"
      stroke-linecap="round"
      text-anchor="middle"
      font-family="system-ui,sans-serif"
      font-weight="600"
    >
      {wood}
      {opening?.zone && opening.zone.side > 1 && <Zone {...opening.zone} size={size} />}
      <path
        d={marks.threats.map(({ ends }) => `M${ends.map(at).join(' ')}`).join('')}
        stroke={RED}
        stroke-width="1.12"
        opacity=".3"
      />
      {marks.winning.length > 0 && (
        <g class="gomoku-win" fill="none">
          <path d={`M${marks.winning.map(at).join(' ')}`} stroke={RED} stroke-width="1.34" />
          <path d={`M${marks.winning.map(at).join(' ')}`} stroke="#ffdf6b" stroke-width="1.2" />
        </g>
      )}
      {moves.map((move, ply) => stone(move, ply, numbers && ply >= given && ply - given + 1))}
      {marks.threats.map(({ cell, kind }) => (
        <g key={cell} transform={`translate(${at(cell)})`}>
          <path d="M0-.42.42 0 0 .42-.42 0z" fill={RED} />
          <Label fill="#fff" size={0.44} text={kind === 'four' ? 4 : 3} />
        </g>
      ))}
      <path
        d={[...marks.forbidden.keys()]
          .map((cell) => `M${at(cell)}m-.22-.22.44.44m0-.44-.44.44`)
          .join('')}
        stroke={RED}
        stroke-width=".13"
      />
      {suggested.map((move, index) => stone(move, moves.length + index, index + 1, true))}
      {[...(opening?.offerNumbers ?? [])].map(([point, number]) =>
        opening?.offers.includes(point) ? (
          stone(point, moves.length, !bare && number, true)
        ) : (
          <g key={point} transform={`translate(${at(cellNamed(point, size))})`}>
            <rect x="-.44" y="-.3" width=".88" height=".6" rx=".12" fill={BLUE} />
            <Label fill="#fff" size={0.44} text={`=${number}`} />
          </g>
        ),
      )}
      {marks.overlay}
    </svg>
  );
}

/** Shades the part of the board that is closed to the next stone. */
function Zone({ x, y, side, keeps, size }: PlacedZone & { readonly size: number }): JSX.Element {
  const square = (left: number, top: number, width: number): string =>
    `M${left} ${top}h${width}v${width}h${-width}z`;
  const zone = square(x - side / 2, y - side / 2, side);
  const closed = keeps === 'inside' ? square(-0.5, -0.5, size) + zone : zone;
  return (
    <>
      <path d={closed} fill={INK} fill-rule="evenodd" opacity=".3" />
      <path d={zone} fill="none" stroke={keeps === 'inside' ? BLUE : RED} stroke-width=".09" />
    </>
  );
}

/** Drawn large and scaled down, because browsers round or raise very small font sizes. */
export function Label(props: {
  fill: string;
  size: number;
  text: string | number;
  x?: number;
  y?: number;
}): JSX.Element {
  const { fill, size, text, x = 0, y = 0 } = props;
  return (
    <text transform={`translate(${x} ${y})scale(${size / 20})`} y="7" font-size="20" fill={fill}>
      {text}
    </text>
  );
}

function Wood({
  id,
  size,
  border,
  bare,
}: {
  id: string;
  size: number;
  border: number;
  bare: boolean;
}): JSX.Element {
  const end = size - 1;
  const span = end + 2 * border;
  const lines = Array.from({ length: size }, (_, index) => index);
  const inset = size < 12 ? 2 : 3;
  const corners = [inset, end - inset];
  const stars = corners.flatMap((x) => corners.map((y) => `M${x} ${y}h0`));
  if (size % 2 === 1) stars.push(`M${end / 2} ${end / 2}h0`);
  const shade = (name: string, colours: string[], lit = true): JSX.Element => (
    <radialGradient id={id + name} {...(lit && { cx: 0.36, cy: 0.3, r: 0.75 })}>
      {colours.map((colour, index) => (
        <stop key={index} offset={index / (colours.length - 1)} stop-color={colour} />
      ))}
    </radialGradient>
  );
  return (
    <>
      {shade('wood', ['#f0cb8b', '#e8bd79', '#dba962'])}
      {shade('black', ['#70737a', '#2f3136', '#17181b', '#060607'])}
      {shade('white', ['#fff', '#f8f5ee', '#e6e1d5', '#b9b2a3'])}
      {shade('shadow', ['#2a1500', '#2a1500', '#2a150099', '#2a150066', '#2a150000'], false)}
      <g transform={`translate(${-border} ${-border})scale(${span / 100})`}>
        <rect width="100" height="100" fill={`url(#${id}wood)`} />
        <rect class="gomoku-wood" width="100" height="100" fill="none" />
        {[0.12, 0.35, 1.6].map((width, layer) => (
          <path
            key={width}
            d={grain(layer)}
            fill="none"
            stroke="#94571a"
            stroke-width={width}
            opacity={0.16 / (layer + 1)}
          />
        ))}
      </g>
      <g stroke={INK} fill="none">
        <path
          d={lines.map((line) => `M0 ${line}h${end}M${line} 0v${end}`).join('')}
          stroke-width=".035"
          opacity=".8"
        />
        <rect width={end} height={end} stroke-width=".06" />
        <path d={stars.join('')} stroke-width=".22" />
      </g>
      {!bare &&
        lines.flatMap((line) => [
          <Label
            key={`x${line}`}
            fill={INK}
            size={0.38}
            text={columnName(line)}
            x={line}
            y={end + 0.72}
          />,
          <Label key={`y${line}`} fill={INK} size={0.38} text={size - line} x={-0.73} y={line} />,
        ])}
    </>
  );
}

/** Growth lines that bend together and lie unevenly apart, on a square of 100. */
function grain(layer: number): string {
  return Array.from({ length: 60 / (layer + 1) }, (_, index) => {
    const x = (index * 61.8 + Math.sin(index * index + layer) * 9 + 9) % 100;
    const bend = Math.sin(x / 13) * 2.5;
    return `M${x} 0c${bend + 1} 30 ${-bend - 2} 62 ${bend / 2} 100`;
  }).join('');
}

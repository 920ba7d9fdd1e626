export const SHAPES = ['circle', 'square', 'triangle', 'cross'] as const;

/** Something that a commentator draws on the board. Points are named as in `h8`. */
export type Mark = { readonly point: string } & (
  | { readonly kind: (typeof SHAPES)[number] }
  | { readonly kind: 'label'; readonly text: string }
  | { readonly kind: 'arrow' | 'line'; readonly to: string }
);

/** Few enough for a diagram to fit into one frame. */
export const MAX_DIAGRAM_MARKS = 40;

/** A position as a commentator shows it: every move from the empty board on, and marks. */
export interface Diagram {
  readonly moves: readonly string[];
  readonly marks: readonly Mark[];
}

/** A point holds one shape or label, and two points one arrow or line in each direction. */
function placeOf(mark: Mark): string {
  return 'to' in mark ? `${mark.point}-${mark.to}` : mark.point;
}

/** Adds a mark in place of any that is there, or only removes that one if it is of the same kind. */
export function toggleMark(marks: readonly Mark[], mark: Mark): Mark[] {
  const there = marks.filter((each) => placeOf(each) === placeOf(mark));
  const others = marks.filter((each) => !there.includes(each));
  return there.some(({ kind }) => kind === mark.kind) ? others : [...others, mark];
}

/** The first letter that no label has. */
export function nextLetter(marks: readonly Mark[]): string {
  const used = marks.map((mark) => 'text' in mark && mark.text);
  return [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].find((letter) => !used.includes(letter)) ?? '?';
}

/** What choosing a point with a tool makes. An arrow takes two points, and then has no start. */
export function applyTool(
  kind: Exclude<Mark['kind'], 'line'>,
  point: string,
  arrowStart: string | null,
  text: string,
): { readonly mark?: Mark; readonly arrowStart: string | null } {
  if (kind === 'label') return { mark: { kind, point, text }, arrowStart: null };
  if (kind !== 'arrow') return { mark: { kind, point }, arrowStart: null };
  if (!arrowStart) return { arrowStart: point };
  if (arrowStart === point) return { arrowStart: null };
  return { mark: { kind, point: arrowStart, to: point }, arrowStart: null };
}

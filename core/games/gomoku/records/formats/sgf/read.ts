import { printable } from '../../../../../printable.ts';
import { USUAL_SIZE } from '../../../grid.ts';
import { PASS } from '../../../points.ts';
import { type Colour, colourAt } from '../../../position.ts';
import type { Problem } from '../../problems.ts';
import {
  type Assumptions,
  type Draft,
  type Entry,
  NOTE_PROPERTIES,
  newDraft,
  oneLine,
  ruleNamedIn,
} from '../../record.ts';
import { readMove } from '../../tree/vertex.ts';
import { type MainLine, mainLines, type SgfNode } from './nodes.ts';
import { type Patch, stonesLeftBy } from './setup.ts';

const MOVES = { B: 'black', W: 'white' } as const;
const SETUP = { AB: 'black', AW: 'white', AE: null } as const;

export function* readSgf(text: string, assumed: Assumptions): Generator<Draft> {
  // In GBK, Big5 and Shift JIS a character can end in the byte of `\` or `]`, which is then no syntax.
  const source = text.replace(/\uFFFD(?:\\|\](?!\s*(?:[[;()]|[A-Za-z]+\s*\[|$)))/g, '\uFFFD');
  for (const line of mainLines(source)) yield readGame(line, assumed);
}

function readGame({ nodes, problem }: MainLine, assumed: Assumptions): Draft {
  const draft = newDraft();
  const setup: Patch[] = [];
  let first: Colour | undefined;
  let stop: Problem | undefined;
  for (const node of nodes) {
    readNotes(draft, node);
    stop = readSetup(setup, node, draft.moves.length);
    const player = node.properties.get('PL')?.[0];
    if (player && draft.moves.length === 0) first = /^\s*[w2]/i.test(player) ? 'white' : 'black';

    for (const [name, values] of node.properties) {
      if (name !== 'B' && name !== 'W') continue;
      for (const value of values) {
        const text = `${name}[${value}]`;
        const played = draft.moves.length;
        if (played === 0) first = MOVES[name];
        if ((MOVES[name] === first) !== (played % 2 === 0)) {
          stop ??= { code: 'out-of-turn', line: node.line, move: played + 1, text };
        }
        const move = readMove(value, draft.size ?? assumed.size ?? USUAL_SIZE);
        if (!stop) draft.moves.push({ move, line: node.line, text });
      }
    }
    if (stop) break;
    readComment(draft, node);
  }
  draft.setup = alternate(setup, first);
  const found = stop ?? problem;
  return found ? { ...draft, problem: found } : draft;
}

function readNotes(draft: Draft, { properties }: SgfNode): void {
  const size = properties.get('SZ')?.[0];
  const rule = ruleNamedIn(properties.get('RU')?.[0] ?? '');
  if (size?.trim())
    draft.size = Number(/^\s*(\d+)(?:\s*:\s*\1)?\s*$/.exec(size.normalize('NFKC'))?.[1] ?? 0);
  if (rule) draft.rule = rule;
  for (const [name, key] of Object.entries(NOTE_PROPERTIES)) {
    const value = oneLine(properties.get(name)?.[0] ?? '');
    if (value) draft.notes[key] = value;
  }
}

function readComment({ notes, moves }: Draft, { properties }: SgfNode): void {
  const comment = properties.get('C')?.join('\n').split('\n').map(printable).join('\n').trim();
  if (!comment) return;
  notes.comments ??= {};
  const earlier = notes.comments[moves.length];
  notes.comments[moves.length] = earlier ? `${earlier}\n${comment}` : comment;
}

function readSetup(
  setup: Patch[],
  { properties, line }: SgfNode,
  played: number,
): Problem | undefined {
  for (const [name, colour] of Object.entries(SETUP)) {
    for (const value of new Set(properties.get(name))) {
      const points = value.trim().toLowerCase();
      const text = `${name}[${value}]`;
      if (!points) continue;
      if (played > 0) return { code: 'late-setup', line, move: played + 1, text };
      if (!/^[a-z]{2}(?::[a-z]{2})?$/.test(points)) return { code: 'not-a-move', line, text };
      setup.push({ points, colour, line, text });
    }
  }
}

function typedPoint([x, y]: readonly [number, number]): string {
  return `${x + 1},${y + 1}`;
}

/** Deals set-up stones out by turns, with passes where one colour runs short. */
function alternate(setup: readonly Patch[], first: Colour | undefined): Entry[] {
  const stones = stonesLeftBy(setup).map(({ vertex, patch }) => ({
    ...patch,
    move: typedPoint(vertex),
  }));
  const black = stones.filter(({ colour }) => colour === 'black');
  const white = stones.filter(({ colour }) => colour === 'white');
  const next = first ?? (black.length > white.length ? 'white' : 'black');
  const entries: Entry[] = [];
  while (black.length + white.length > 0 || colourAt(entries.length) !== next) {
    const waiting = colourAt(entries.length) === 'black' ? black : white;
    entries.push(waiting.shift() ?? { move: PASS, line: 1 });
  }
  return entries;
}

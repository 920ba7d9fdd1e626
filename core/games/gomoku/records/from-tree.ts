import { USUAL_SIZE } from '../grid.ts';
import { PASS } from '../points.ts';
import { type Colour, RULES, type Rule } from '../position.ts';
import { MAX_BREADTH, type Problem } from './problems.ts';
import {
  type Assumptions,
  comment,
  MAX_MOVES,
  NOTE_PROPERTIES,
  newRawGame,
  note,
  oneLine,
  type RawGame,
  RENJU_OPENING_STONES,
  RULE_CODES,
  ruleNamedIn,
} from './record.ts';
import type { Properties } from './tree/node.ts';
import {
  byTurns,
  isWellFormed,
  type Patch,
  patchesIn,
  playerIn,
  stonesLeftBy,
} from './tree/setup.ts';
import { MOVE_PROPERTY, movesIn, pointAt, pointOfVertex, RESIGN } from './tree/vertex.ts';

/** A node, with its line in the file if that has lines. */
export interface PlacedNode {
  readonly properties: Properties;
  readonly line?: number;
}

type PlacedPatch = Patch & Pick<PlacedNode, 'line'>;

const NOTES = Object.entries(NOTE_PROPERTIES);
/** KataGomo runs its settings together, as in `basicruleRENJUvcnruleNOVC`. */
const KATAGOMO = /basicrule(freestyle|standard|renju)/i;
/** A number that is none of ours, or a relative of Gomoku that is judged differently. */
const OTHER_RULE = /^\s*\d+\s*$|\b(?:caro|omok|pente|ninuki|connect\W?6)/i;
const RENJU_OPENING = /taraguchi|soosy|yamaguchi/i;

/** 0 for a size that is no square's. */
export function sizeIn(properties: Properties): number | undefined {
  const size = properties.SZ?.[0];
  if (!size?.trim()) return;
  return Number(/^\s*(\d+)(?:\s*:\s*\1)?\s*$/.exec(size.normalize('NFKC'))?.[1] ?? 0);
}

/** Editors made for Go write a rule of Go, which says nothing here. */
export function ruleIn(properties: Properties): Rule | undefined {
  const text = properties.RU?.[0];
  if (!text) return;
  const coded = RULES.find((rule) => String(RULE_CODES[rule]) === text.trim());
  const named = ruleNamedIn(KATAGOMO.exec(text)?.[1] ?? text);
  return coded ?? named ?? (RENJU_OPENING.test(text) ? 'renju' : undefined);
}

/** `XO` is our own property. Other programs name a renju opening in the rule, or list its offers. */
function openingStonesIn(properties: Properties): number | undefined {
  const stated = /^[1-9]$/.exec(properties.XO?.[0] ?? '');
  if (stated) return Number(stated[0]);
  if (properties['5A'] || RENJU_OPENING.test(properties.RU?.[0] ?? '')) return RENJU_OPENING_STONES;
}

/**
 * Whether a pass at the very end stands for a resignation, as Sabaki writes it. In a renju game
 * with the short result that a table gives, it is the pass that it seems to be.
 */
export function lastPassResigns(result = '', rule?: Rule): boolean {
  return (rule === 'renju' ? /^[BW]\+Resign/i : /^[BW]\+R/i).test(result);
}

/** Reads one line of a tree, from its root. It takes no more nodes than it needs. */
export function rawGameOf(nodes: Iterable<PlacedNode>, assumed: Assumptions): RawGame {
  const raw = newRawGame();
  const setup: PlacedPatch[] = [];
  let first: Colour | undefined;
  const size = (): number => raw.size ?? assumed.size ?? USUAL_SIZE;

  function readMoves({ properties, line }: PlacedNode): Problem | undefined {
    if (raw.moves.length === 0) first = playerIn(properties) ?? first;
    for (const { colour, move, value } of movesIn(properties, size())) {
      const text = line ? `${MOVE_PROPERTY[colour]}[${value}]` : move;
      const played = raw.moves.length;
      if (move === RESIGN) {
        raw.notes.result ??= colour === 'black' ? 'W+R' : 'B+R';
        continue;
      }
      if (played === 0) first = colour;
      if ((colour === first) !== (played % 2 === 0)) {
        return { code: 'out-of-turn', line, move: played + 1, text };
      }
      if (raw.moves.push({ move, line, text }) > MAX_MOVES) return;
    }
  }

  for (const node of nodes) {
    const problem =
      readNotes(raw, node, assumed) ?? readSetup(setup, node, raw.moves.length) ?? readMoves(node);
    if (problem) raw.problem = problem;
    if (problem || raw.moves.length > MAX_MOVES) break;
    comment(raw, node.properties.C?.join('\n') ?? '');
    for (const vertex of node.properties['5A']?.slice(0, MAX_MOVES) ?? []) {
      const offer = pointOfVertex(vertex, size());
      if (offer) raw.notes.offers = [...new Set(raw.notes.offers).add(offer)];
    }
  }
  if (raw.moves.at(-1)?.move === PASS && lastPassResigns(raw.notes.result, raw.rule)) {
    raw.moves.pop();
  }
  raw.setup = byTurns(stonesLeftBy(setup), first).map((stone) =>
    stone ? { ...stone, move: pointAt(stone.x, stone.y, size()) } : { move: PASS },
  );
  return raw;
}

function readNotes(
  raw: RawGame,
  { properties, line }: PlacedNode,
  assumed: Assumptions,
): Problem | undefined {
  const size = sizeIn(properties);
  const rule = ruleIn(properties);
  if (size !== undefined) raw.size = size;
  if (rule) raw.rule = rule;
  const openingStones = openingStonesIn(properties);
  if (openingStones) raw.notes.openingStones ??= openingStones;
  for (const [name, key] of NOTES) {
    if (properties[name]) note(raw, { [key]: properties[name][0] });
  }
  const code = properties.RU?.[0];
  if (code && !rule && !assumed.rule && OTHER_RULE.test(code)) {
    return { code: 'unknown-rule', line, text: `RU[${oneLine(code)}]` };
  }
}

function readSetup(
  setup: PlacedPatch[],
  { properties, line }: PlacedNode,
  played: number,
): Problem | undefined {
  for (const patch of patchesIn(properties)) {
    const { text } = patch;
    if (played > 0) return { code: 'late-setup', line, move: played + 1, text };
    if (!isWellFormed(patch)) return { code: 'not-a-move', line, text };
    if (setup.push({ ...patch, line }) > MAX_BREADTH) return { code: 'too-broad', line };
  }
}

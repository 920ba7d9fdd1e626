/// <reference path="./sabaki-sgf.d.ts" />
import { unescapeString } from '@sabaki/sgf/src/helper.js';
import { type Token, tokenizeIter } from '@sabaki/sgf/src/tokenize.js';
import type { Problem } from '../../problems.ts';

export interface SgfNode {
  readonly line: number;
  readonly properties: Map<string, string[]>;
}

export interface MainLine {
  readonly nodes: readonly SgfNode[];
  readonly problem?: Problem;
}

/** Punctuation as a Chinese or Japanese keyboard types it. */
const FULL_WIDTH: Readonly<Record<string, Omit<Token, 'pos'>>> = {
  '；': { type: 'semicolon', value: ';' },
  '（': { type: 'parenthesis', value: '(' },
  '）': { type: 'parenthesis', value: ')' },
};

/**
 * The main line of each game in a file. It walks the library's tokens, because the library's parser
 * recurses into variations, which deep nesting overflows, and keeps nothing of a broken file.
 */
export function* mainLines(text: string): Generator<MainLine> {
  const lineAt = lineCounter(text);
  let start = search(text, /\(\s*;/g, 0);
  while (start) {
    const { end, ...game } = readTree(text, start.index, lineAt);
    yield game;
    // What is left of a broken game's variations must not pass for games of their own.
    start = search(text, game.problem ? /\(\s*;\s*(?:GM|FF|SZ|CA|AP)\[/gi : /\(\s*;/g, end);
  }
}

function readTree(
  text: string,
  start: number,
  lineAt: (pos: number) => number,
): MainLine & { end: number } {
  const nodes: SgfNode[] = [];
  let depth = 0;
  // The first variation at every fork is the main line, so that ends at the first closing bracket.
  let onMainLine = true;
  let property: string | null = null;
  let awaitsValue = false;
  let propertyPos = start;
  let lastPos = start;
  for (const { type, value, pos } of tokensFrom(text, start)) {
    lastPos = pos;
    if (value === '[') break;
    const isValue = type === 'c_value_type';
    if (type === 'invalid' || (isValue ? property === null : awaitsValue)) {
      const from = awaitsValue ? propertyPos : pos;
      const found = text.slice(from, from + 12);
      return { nodes, problem: { code: 'not-sgf', line: lineAt(from), text: found }, end: pos };
    }
    awaitsValue = type === 'prop_ident';
    if (isValue) {
      if (onMainLine && property) add(nodes.at(-1), property, value);
      continue;
    }
    property = awaitsValue ? propertyName(value) : null;
    propertyPos = pos;
    if (value === ';' && onMainLine) nodes.push({ line: lineAt(pos), properties: new Map() });
    if (value === '(') depth++;
    if (value === ')') {
      onMainLine = false;
      if (--depth === 0) return { nodes, end: pos };
    }
  }
  return { nodes, problem: { code: 'cut-short', line: lineAt(lastPos) }, end: text.length };
}

/** Old files spell `AB` as `AddBlack`. People who type SGF may use no capitals at all. */
function propertyName(identifier: string): string {
  return identifier.replace(/[a-z]/g, '') || identifier.toUpperCase();
}

function add(node: SgfNode | undefined, property: string, bracketed: string): void {
  const values = node?.properties.get(property) ?? [];
  values.push(unescapeString(bracketed.slice(1, -1)));
  node?.properties.set(property, values);
}

/** The library's tokens. A value of megabytes overflows its pattern, and is passed on empty. */
function* tokensFrom(text: string, start: number): Generator<Token> {
  let offset = start;
  let next = start;
  for (;;) {
    try {
      for (const { type, value, pos } of tokenizeIter(text.slice(offset))) {
        next = offset + pos + value.length;
        yield { type, value, ...(type === 'invalid' && FULL_WIDTH[value]), pos: offset + pos };
      }
      return;
    } catch {
      const close = search(text, /(?<!\\)(?:\\\\)*\]/g, next);
      if (!close) return;
      yield { type: 'c_value_type', value: '[]', pos: next };
      offset = next = close.index + close[0].length;
    }
  }
}

function search(text: string, pattern: RegExp, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

/** Gives the line of each position, for positions that never go back. */
function lineCounter(text: string): (pos: number) => number {
  let counted = 0;
  let line = 1;
  return (pos) => {
    for (; counted < pos; counted++) if (text[counted] === '\n') line++;
    return line;
  };
}

/** The parts of @sabaki/sgf in use. The package has no types, and its entry point needs `fs`. */
declare module '@sabaki/sgf/src/tokenize.js' {
  export interface Token {
    readonly type: 'parenthesis' | 'semicolon' | 'prop_ident' | 'c_value_type' | 'invalid';
    readonly value: string;
    readonly pos: number;
  }
  export function tokenizeIter(contents: string): Iterable<Token>;
}

declare module '@sabaki/sgf/src/helper.js' {
  export function escapeString(text: string): string;
  export function unescapeString(text: string): string;
  export function parseVertex(text: string): [number, number];
  export function stringifyVertex(vertex: [number, number]): string;
}

export interface JsonText {
  readonly json: string;
  /** Where it begins in the file. */
  readonly offset: number;
  readonly line: number;
}

/** A whole object on the first line. An indented record has only its opening brace there. */
const RECORD_A_LINE = /^\s*\{[^\n]*\}[ \t\r]*\n/;

/** The records in a file: one on each line, as a tournament gives them, or a single one laid out in any way. */
export function* recordTexts(text: string): Generator<JsonText> {
  if (!RECORD_A_LINE.test(text)) return yield { json: text, offset: 0, line: 1 };
  let offset = 0;
  for (const [index, json] of text.split('\n').entries()) {
    if (json.trim()) yield { json, offset, line: index + 1 };
    offset += json.length + 1;
  }
}

export type Token = '(' | ')' | ';' | 'name' | 'value' | 'invalid' | 'end';

/** What a `TextDecoder` is needed for. */
export interface Decoder {
  decode(bytes: Uint8Array): string;
}

const code = (character: string): number => character.charCodeAt(0);
const OPEN_VALUE = code('[');
const CLOSE_VALUE = code(']');
const ESCAPE = code('\\');
const PUNCTUATION: (Token | undefined)[] = Array.from({ length: 128 }, (_, byte) =>
  (['(', ')', ';'] as const).find((token) => code(token) === byte),
);
const LOST = '\uFFFD';
/** How SGF goes on after a value. */
const AFTER_VALUE = /^\s*(?:[;()\s]*(?:\w+\s*\[|$)|\[[a-z]{2}[:\]]|\)\s)/i;
/** Up to this length, plain text is quicker to copy than to decode. */
const SHORT = 12;

function isLetter(byte = 0): boolean {
  return (byte | 32) >= 97 && (byte | 32) <= 122;
}

/**
 * Splits SGF into tokens. It works on bytes because each game of a file may declare an encoding of
 * its own, and so that nothing is decoded or kept until it is asked for.
 */
export class Scanner {
  /** Where the latest token starts. */
  start = 0;
  /** Where it ends, and the next is looked for. */
  offset = 0;
  private readonly bytes: Uint8Array;
  private readonly decoder: Decoder;

  constructor(bytes: Uint8Array, decoder: Decoder) {
    this.bytes = bytes;
    this.decoder = decoder;
  }

  next(): Token {
    const { bytes } = this;
    for (;;) {
      this.start = this.offset;
      const byte = bytes[this.offset++];
      if (byte === undefined) return this.stop();
      if (byte === 32 || (byte >= 9 && byte <= 13)) continue;
      if (byte === OPEN_VALUE) return this.passValue();
      // RenLib's `5A` is the only name with a digit.
      if (isLetter(byte) || (byte === code('5') && /^a$/i.test(this.ahead(this.offset, 1)))) {
        while (isLetter(bytes[this.offset])) this.offset++;
        return 'name';
      }
      if (byte < 128) return PUNCTUATION[byte] ?? 'invalid';
      // Spaces and punctuation as a Chinese or Japanese keyboard types them, in UTF-8.
      this.offset = this.start + (byte < 0xe0 ? 2 : 3);
      const wide = this.text(this.start, this.offset).normalize('NFKC').trim();
      if (wide) return PUNCTUATION[code(wide)] ?? 'invalid';
    }
  }

  /** The latest name. Old files spell `AB` as `AddBlack`, and people may type no capitals at all. */
  name(): string {
    const name = this.text(this.start, this.offset);
    if (name === 'B' || name === 'W') return name;
    return /[A-Z]/.test(name) ? name.replace(/[a-z]/g, '') : name.toUpperCase();
  }

  /** The latest value, without its brackets and escapes. */
  value(): string {
    return this.text(this.start + 1, this.offset - 1).replace(
      /\uFFFD[\\\]]|\\(?:\r\n?|\n)|\\([\s\S])|\r\n?/g,
      (found, escaped = '') => ({ [LOST]: LOST, '\r': '\n' })[found.charAt(0)] ?? escaped,
    );
  }

  ahead(offset: number, length: number): string {
    return this.text(offset, Math.min(offset + length, this.bytes.length));
  }

  private text(start: number, end: number): string {
    let text = '';
    for (let offset = start; offset < end; offset++) {
      const byte = this.bytes[offset] ?? 0;
      if (byte > 127 || end - start > SHORT) {
        return this.decoder.decode(this.bytes.subarray(start, end));
      }
      text += String.fromCharCode(byte);
    }
    return text;
  }

  private stop(): Token {
    this.offset = this.bytes.length;
    return 'end';
  }

  private passValue(): Token {
    const { bytes } = this;
    for (let offset = this.offset; offset < bytes.length; offset++) {
      const byte = bytes[offset];
      if ((byte !== CLOSE_VALUE && byte !== ESCAPE) || !this.isSyntax(offset)) continue;
      if (byte === CLOSE_VALUE) {
        this.offset = offset + 1;
        return 'value';
      }
      offset++;
    }
    return this.stop();
  }

  /** In GBK, Big5 and Shift JIS a character can end in the byte of `\` or `]`. */
  private isSyntax(offset: number): boolean {
    let start = offset;
    while ((this.bytes[start - 1] ?? 0) > 127) start--;
    if (start === offset) return true;
    const text = this.text(start, offset + 1);
    if (text.charCodeAt(text.length - 1) === this.bytes[offset] && text.at(-2) !== LOST)
      return true;
    // Even in a file that is not in the encoding that it declares, no move may be swallowed.
    return this.bytes[offset] === CLOSE_VALUE && AFTER_VALUE.test(this.ahead(offset + 1, 40));
  }
}

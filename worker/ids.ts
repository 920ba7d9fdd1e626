import { CODE_ALPHABET, CODE_LENGTH } from '../core/tournament/code.ts';

/** 32 characters, without the look-alikes, since a link may be read out or typed. */
const ALPHABET = 'abcdefghijkmnpqrstuvwxyz23456789';
const ID_LENGTH = 20;
const ID_PATTERN = new RegExp(`^[${ALPHABET}]{${ID_LENGTH}}$`);

function randomText(length: number, alphabet = ALPHABET): string {
  const numbers = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(numbers, (number) => alphabet[number % alphabet.length]).join('');
}

/** 130 bits, for invitations and dice. */
export function newSecret(): string {
  return randomText(26);
}

/** 100 bits, for a table or a tournament. */
export function newId(): string {
  return randomText(ID_LENGTH);
}

export function newCode(): string {
  return randomText(CODE_LENGTH, CODE_ALPHABET);
}

export function isId(id: string): boolean {
  return ID_PATTERN.test(id);
}

/** 32 characters, without the look-alikes, since a link may be read out or typed. */
const ALPHABET = 'abcdefghijkmnpqrstuvwxyz23456789';
const ID_LENGTH = 20;
const TABLE_ID = new RegExp(`^[${ALPHABET}]{${ID_LENGTH}}$`);

function randomText(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** 130 bits, for invitations and dice. */
export function newSecret(): string {
  return randomText(26);
}

/** 100 bits. */
export function newTableId(): string {
  return randomText(ID_LENGTH);
}

export function isTableId(id: string): boolean {
  return TABLE_ID.test(id);
}

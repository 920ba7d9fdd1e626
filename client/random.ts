/** Hex from the one generator that browsers also offer over plain http. */
function randomHex(byteCount: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(byteCount));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A caller's secret. Save it before using it: it is the only claim to a seat. */
export function newToken(): string {
  return randomHex(32);
}

export function newNonce(): string {
  return randomHex(16);
}

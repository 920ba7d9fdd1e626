/** Without case, accents and width, so that `oberg` finds `Öberg`. */
export function searchable(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** A game matches a search if each of these is part of a player's `searchable` name. */
export function wordsOf(search: string): string[] {
  return searchable(search).match(/[^\s,]+/g) ?? [];
}

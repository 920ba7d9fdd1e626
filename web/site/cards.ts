import { language } from '../kit/i18n.ts';
import type { InEachLanguage } from '../kit/language.ts';

/** The query makes copies for the site. Sharing the modules would tie each game's chunk to this one. */
const texts = import.meta.glob<Record<'name' | 'blurb', InEachLanguage>>('../games/*/card.ts', {
  eager: true,
  query: '?site',
});
const pictures = import.meta.glob<string>('../games/*/picture.svg', {
  eager: true,
  import: 'default',
});

/** How a game is introduced, before any of its code has loaded. */
export function cardOf(id: string): Partial<Record<'name' | 'blurb' | 'picture', string>> {
  const { name, blurb } = texts[`../games/${id}/card.ts`] ?? {};
  const picture = pictures[`../games/${id}/picture.svg`];
  return { name: name?.[language.get()], blurb: blurb?.[language.get()], picture };
}

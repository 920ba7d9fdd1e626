import CHINESE_WORDS from 'naughty-words/zh.json' with { type: 'json' };
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import TOP_LEVEL_DOMAINS from 'tlds' with { type: 'json' };
import { NICKNAMES } from '../nicknames.ts';
import { hashToken } from '../table/secrets.ts';

const DOMAINS = new Set(TOP_LEVEL_DOMAINS);
/** Letters that stand alone, with anything between them: "s p a m". */
const SPELT_OUT = /(?<=(?<!\p{L})\p{L})[^\p{L}\p{N}]+(?=\p{L}(?!\p{L}))/gu;
const ADDRESSES = [
  /@\s*\w|:\/\/|\bwww\b/,
  // An IP address, and a telephone number or an account's.
  /\d(?:\.\d+){3}/,
  /(?:\p{Nd}[^\p{L}\p{Nd}]{0,2}){7}/u,
  // A dot that is disguised, which only the commonest endings give away.
  /(?:[.,·]|\bdot\b|[点點])\W*(?:com|net|org|gg|io|xyz|cn|tv)\b/,
];

/** Made on first use, so that no other request waits for it. */
let english: RegExpMatcher | undefined;

/** The name if strangers may be shown it, or else one made from it and the seed: "Otter 42". */
export function publicName(name: string, seed: string): string {
  const plain = name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replaceAll('。', '.')
    .toLowerCase();
  if (!hasAddress(plain) && !isObscene(plain)) return name;
  const nicknames = NICKNAMES.split(' ');
  const number = Number.parseInt(hashToken(`${seed} ${name}`).slice(0, 8), 16);
  return `${nicknames[number % nicknames.length]} ${10 + (Math.floor(number / nicknames.length) % 90)}`;
}

function hasAddress(text: string): boolean {
  const endings = text.match(/(?<=[\p{L}\p{N}]\.)(?:[a-z]+|\p{L}+)/gu) ?? [];
  return endings.some((one) => DOMAINS.has(one)) || ADDRESSES.some((one) => one.test(text));
}

function isObscene(text: string): boolean {
  english ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  if (english.hasMatch(text) || english.hasMatch(text.replace(SPELT_OUT, ''))) return true;
  const letters = text.replace(/[^\p{L}\p{N}]/gu, '');
  // A single character is part of too many harmless words.
  return CHINESE_WORDS.some((word) =>
    [...word].length > 1 ? letters.includes(word.toLowerCase()) : letters === word,
  );
}

import type { InEachLanguage } from '../../kit/language.ts';

export const name: InEachLanguage = {
  en: 'Pig',
  'zh-Hans': '贪心猪',
  'zh-Hant': '貪心豬',
};

export const blurb: InEachLanguage = {
  en: 'Roll on, or hold?',
  'zh-Hans': '继续掷，还是收手？',
  'zh-Hant': '繼續擲，還是收手？',
};

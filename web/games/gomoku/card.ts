import type { InEachLanguage } from '../../kit/language.ts';

export const name: InEachLanguage = {
  en: 'Gomoku',
  'zh-Hans': '五子棋',
  'zh-Hant': '五子棋',
};

export const blurb: InEachLanguage = {
  en: 'Five stones in a row',
  'zh-Hans': '五子连成一线',
  'zh-Hant': '五子連成一線',
};

import type { InEachLanguage } from '../../kit/language.ts';

export const name: InEachLanguage = {
  en: 'Frogs',
  'zh-Hans': '青蛙跳',
  'zh-Hant': '青蛙跳',
};

export const blurb: InEachLanguage = {
  en: 'Swap the frogs, or race',
  'zh-Hans': '青蛙换边，比谁快',
  'zh-Hant': '青蛙換邊，比誰快',
};

import type { InEachLanguage } from '../../kit/language.ts';

export const name: InEachLanguage = {
  en: 'Three dice',
  'zh-Hans': '三颗骰子',
  'zh-Hant': '三顆骰子',
};

export const blurb: InEachLanguage = {
  en: 'Best hand takes the round',
  'zh-Hans': '点型最大者赢下一轮',
  'zh-Hant': '點型最大者贏下一輪',
};

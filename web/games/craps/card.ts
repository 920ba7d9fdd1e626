import type { InEachLanguage } from '../../kit/language.ts';

export const name: InEachLanguage = {
  en: 'Craps',
  'zh-Hans': '花旗骰',
  'zh-Hant': '花旗骰',
};

export const blurb: InEachLanguage = {
  en: 'Make your point, with play chips',
  'zh-Hans': '押筹码，掷目标点',
  'zh-Hant': '押籌碼，擲目標點',
};

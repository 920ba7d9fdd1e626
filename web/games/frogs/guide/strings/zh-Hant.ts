import type { Translation } from '../../../../kit/i18n.ts';
import type en from './en.ts';

export default {
  level: '關卡',
  goal: '讓兩群青蛙互換位置：把每隻青蛙送到對面的盡頭。「最少步數」是解開這一關至少要走的步數。',
  moving:
    '點一隻青蛙，牠會跳到前面的空石頭上，或越過一隻青蛙或一塊礁石落到空石頭上。青蛙不能後退，也不能停在礁石上。',
  racing: '多人同玩就是競速，沒有提示，先完成者獲勝。最佳成績儲存在本裝置上，用過提示的不計入。',
  stoneKeys: '1 至 11 號石頭',
} satisfies Translation<typeof en>;

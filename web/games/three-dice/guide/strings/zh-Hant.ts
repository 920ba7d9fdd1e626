import type { Translation } from '../../../../kit/i18n.ts';
import type en from './en.ts';

export default {
  dice: '骰子數',
  round: '每輪每人擲一次。骰型最大者得一分，並列最大的都得分。',
  ranking: '從大到小：',
  ties: '同類骰型比大小：同點組先比個數，再比點數，最後比其餘骰子。順子不能從 6 接回 1。',
  end: '最後一輪結束後得分最高者獲勝。單人遊戲想擲多久都可以。',
  keys: '按鍵：R 擲骰；單人遊戲時 S 結束。',
} satisfies Translation<typeof en>;

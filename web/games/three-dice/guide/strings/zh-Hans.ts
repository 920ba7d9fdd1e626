import type { Translation } from '../../../../kit/i18n.ts';
import type en from './en.ts';

export default {
  dice: '骰子数',
  round: '每轮每人掷一次。骰型最大者得一分，并列最大的都得分。',
  ranking: '从大到小：',
  ties: '同类骰型比大小：同点组先比个数，再比点数，最后比其余骰子。顺子不能从 6 接回 1。',
  end: '最后一轮结束后得分最高者获胜。单人游戏想掷多久都可以。',
  keys: '按键：R 掷骰；单人游戏时 S 结束。',
} satisfies Translation<typeof en>;

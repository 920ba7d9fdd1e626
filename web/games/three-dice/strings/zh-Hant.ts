import type { Translation } from '../../../i18n/translate.ts';
import type en from './en.ts';

const GROUPS = ['一對', '三個', '四個', '五個'];

export default {
  refusals: {
    'unknown-move': '請輸入「roll」擲骰。單人遊戲時也可以輸入「stop」結束。',
    'not-your-turn': '還沒輪到你擲骰。',
    'not-alone': '只有單人遊戲才能隨時結束。本局將在最後一輪後結束。',
  },
  reasons: { points: '得分最高', 'last-player': '其他人已離開', stopped: '已結束' },
  bots: { thrower: '擲骰手' },
  moveExample: 'roll',
  roll: '擲骰',
  stop: '結束',
  summary: (dice, rounds) => `${dice} 顆骰子 · ${rounds} 輪`,
  soloSummary: (dice) => `${dice} 顆骰子`,
  round: (round, rounds) => `第 ${round} 輪，共 ${rounds} 輪`,
  plays: (count) => `已擲 ${count} 次`,
  group: (size, face) => `${GROUPS[size - 2]} ${face}`,
  alike: (kind, face) => `${kind} ${face}`,
  straight: (low, high) => `順子 ${low} 到 ${high}`,
  sum: (total) => `點數和 ${total}`,
  kindsOfThree: { alike: '豹子', straight: '順子', group: '對子', sum: '點數和' },
  kinds: { alike: '豹子', straight: '順子', group: '同點組', sum: '點數和' },
  columns: { hand: '骰型', thrown: '次數', chance: '機率' },
  bestHandScores: '骰型最大者得分',
  best: '領先',
  toThrow: '待擲',
  threw: (name, dice, hand) => `${name} 擲出 ${dice}：${hand}。`,
  leads: '暫時領先。',
  wonBy: (round, hand) => `第 ${round} 輪的勝出骰型：${hand}。`,
  stopped: (name) => `${name} 結束了遊戲。`,

  guide: {
    dice: '骰子數',
    round: '每輪每人擲一次。骰型最大者得一分，並列最大的都得分。',
    ranking: '從大到小：',
    ties: '同類骰型比大小：同點組先比個數，再比點數，最後比其餘骰子。順子不能從 6 接回 1。',
    end: '最後一輪結束後得分最高者獲勝。單人遊戲想擲多久都可以。',
    keys: '按鍵：R 擲骰；單人遊戲時 S 結束。',
  },
} satisfies Translation<typeof en>;

import type { Translation } from '../../../i18n/translate.ts';
import type en from './en.ts';

const GROUPS = ['一对', '三个', '四个', '五个'];

export default {
  refusals: {
    'unknown-move': '请输入“roll”掷骰。单人游戏时也可以输入“stop”结束。',
    'not-your-turn': '还没轮到你掷骰。',
    'not-alone': '只有单人游戏才能随时结束。本局将在最后一轮后结束。',
  },
  reasons: { points: '得分最高', 'last-player': '其他人已离开', stopped: '已结束' },
  bots: { thrower: '掷骰手' },
  moveExample: 'roll',
  roll: '掷骰',
  stop: '结束',
  summary: (dice, rounds) => `${dice} 颗骰子 · ${rounds} 轮`,
  soloSummary: (dice) => `${dice} 颗骰子`,
  round: (round, rounds) => `第 ${round} 轮，共 ${rounds} 轮`,
  plays: (count) => `已掷 ${count} 次`,
  group: (size, face) => `${GROUPS[size - 2]} ${face}`,
  alike: (kind, face) => `${kind} ${face}`,
  straight: (low, high) => `顺子 ${low} 到 ${high}`,
  sum: (total) => `点数和 ${total}`,
  kindsOfThree: { alike: '豹子', straight: '顺子', group: '对子', sum: '点数和' },
  kinds: { alike: '豹子', straight: '顺子', group: '同点组', sum: '点数和' },
  columns: { hand: '骰型', thrown: '次数', chance: '概率' },
  bestHandScores: '骰型最大者得分',
  best: '领先',
  toThrow: '待掷',
  threw: (name, dice, hand) => `${name} 掷出 ${dice}：${hand}。`,
  leads: '暂时领先。',
  wonBy: (round, hand) => `第 ${round} 轮的胜出骰型：${hand}。`,
  stopped: (name) => `${name} 结束了游戏。`,

  guide: {
    dice: '骰子数',
    round: '每轮每人掷一次。骰型最大者得一分，并列最大的都得分。',
    ranking: '从大到小：',
    ties: '同类骰型比大小：同点组先比个数，再比点数，最后比其余骰子。顺子不能从 6 接回 1。',
    end: '最后一轮结束后得分最高者获胜。单人游戏想掷多久都可以。',
    keys: '按键：R 掷骰；单人游戏时 S 结束。',
  },
} satisfies Translation<typeof en>;

import type { Translation } from '../../../kit/i18n.ts';
import type en from './en.ts';

export default {
  refusals: {
    'pig-unknown-move': '请输入 roll（掷骰）或 hold（存分）。',
    'pig-not-your-die': '骰子在别人手上。',
    'pig-over': '比赛已经结束。',
  },
  reasons: { target: '达到目标分', 'last-player': '其他人都已退出' },
  bots: { 'hold-at-20': '满 20 就存', 'keep-pace': '紧追不舍', optimal: '最优策略' },
  moveExample: 'roll, hold',
  roll: '掷骰',
  hold: '存分',
  rolls: '掷出的点数',
  thisTurn: '本回合得分',
  firstTo: (target) => `先到 ${target} 分`,
  rolled: (name, face, total) => `${name} 掷出 ${face} 点，本回合累计 ${total} 分。`,
  banked: (name, points) => `${name} 存下 ${points} 分。`,
  bust: (name, lost) => `${name} 掷出 1 点${lost > 0 ? `，失去 ${lost} 分` : ''}。`,
  scoreIs: (score) => `总分 ${score}。`,
} satisfies Translation<typeof en>;

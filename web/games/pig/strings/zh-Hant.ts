import type { Translation } from '../../../kit/i18n.ts';
import type en from './en.ts';

export default {
  refusals: {
    'pig-unknown-move': '請輸入 roll（擲骰）或 hold（存分）。',
    'pig-not-your-die': '骰子在別人手上。',
    'pig-over': '比賽已經結束。',
  },
  reasons: { target: '達到目標分', 'last-player': '其他人都已退出' },
  bots: { 'hold-at-20': '滿 20 就存', 'keep-pace': '緊追不捨', optimal: '最佳策略' },
  moveExample: 'roll, hold',
  roll: '擲骰',
  hold: '存分',
  rolls: '擲出的點數',
  thisTurn: '本回合得分',
  firstTo: (target) => `先到 ${target} 分`,
  rolled: (name, face, total) => `${name} 擲出 ${face} 點，本回合累計 ${total} 分。`,
  banked: (name, points) => `${name} 存下 ${points} 分。`,
  bust: (name, lost) => `${name} 擲出 1 點${lost > 0 ? `，失去 ${lost} 分` : ''}。`,
  scoreIs: (score) => `總分 ${score}。`,
} satisfies Translation<typeof en>;

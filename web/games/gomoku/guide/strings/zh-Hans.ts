import type { Translation } from '../../../../kit/i18n.ts';
import type en from './en.ts';

export default {
  rule: '规则',
  size: '棋盘',
  opening: '开局',
  openings: { centre: '天元', free: '自由', swap2: 'Swap2' },
  basics: '双方轮流在空点落子，横、竖、斜线都算。',
  wins: {
    freestyle: '连成五子或以上获胜。',
    standard: '恰好连成五子获胜，长连不算。',
    renju: '连成五子获胜，但黑方有禁手。',
  },
  starts: {
    centre: '黑方第一手下在中央。',
    free: '黑方第一手可下在任意位置。',
    swap2: '一方先摆三子；另一方选色，或再下两子并交由对方选色。',
  },
  fromPosition: '对局从摆好的局面开始，先走的一方执轮到落子的颜色。',
  renju:
    '除非恰好连成五子，黑方不得下出长连、四四或三三，这些点标有 ×。白方长连也算获胜。可以停一手，双方连续停一手即和棋。',
  controls:
    '点击落点即可。触屏上点一次选位，再点一次落子。使用键盘时，按 Tab 进入棋盘，用方向键移动、回车键落子，也可以输入 h8 这样的坐标。',
  hints: '提示会标出对方下一手能成五（4）或成活四（3）的点。',
} satisfies Translation<typeof en>;

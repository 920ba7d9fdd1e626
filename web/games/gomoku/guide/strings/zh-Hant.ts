import type { Translation } from '../../../../kit/i18n.ts';
import type en from './en.ts';

export default {
  rule: '規則',
  size: '棋盤',
  opening: '開局',
  openings: { centre: '天元', free: '自由', swap2: 'Swap2' },
  basics: '雙方輪流在空點落子，橫、豎、斜線都算。',
  wins: {
    freestyle: '連成五子或以上獲勝。',
    standard: '恰好連成五子獲勝，長連不算。',
    renju: '連成五子獲勝，但黑方有禁手。',
  },
  starts: {
    centre: '黑方第一手下在中央。',
    free: '黑方第一手可下在任意位置。',
    swap2: '一方先擺三子；另一方選色，或再下兩子並交由對方選色。',
  },
  fromPosition: '對局從擺好的局面開始，先走的一方執輪到落子的顏色。',
  renju:
    '除非恰好連成五子，黑方不得下出長連、四四或三三，這些點標有 ×。白方長連也算獲勝。可以停一手，雙方連續停一手即和棋。',
  controls:
    '點一下落點即可。觸控螢幕上點一次選位，再點一次落子。使用鍵盤時，按 Tab 進入棋盤，用方向鍵移動、Enter 鍵落子，也可以輸入 h8 這樣的座標。',
  hints: '提示會標出對方下一手能成五（4）或成活四（3）的點。',
} satisfies Translation<typeof en>;

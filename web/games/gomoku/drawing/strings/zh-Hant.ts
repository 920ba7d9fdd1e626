import type { Translation } from '../../../../i18n/translate.ts';
import type en from './en.ts';

export default {
  toolbar: '點選棋盤時的操作',
  tools: {
    move: '落子',
    circle: '圓形',
    square: '方形',
    triangle: '三角',
    cross: '叉號',
    label: '文字',
    arrow: '箭頭',
    black: '擺放黑子',
    white: '擺放白子',
  },
  arrow: { start: '選箭頭起點', end: '選箭頭終點' },
  arrowTo: (point) => `箭頭指向 ${point}`,
  clearMarks: '清除標記',
  stepBack: '退回一手',
  tooManyMarks: (most) => `棋盤上最多 ${most} 個標記，請先去掉一個。`,
} satisfies Translation<typeof en>;

import type { Translation } from '../../../../i18n/translate.ts';
import type en from './en.ts';

export default {
  toolbar: '点击棋盘时的操作',
  tools: {
    move: '落子',
    circle: '圆形',
    square: '方形',
    triangle: '三角',
    cross: '叉号',
    label: '文字',
    arrow: '箭头',
    black: '摆放黑子',
    white: '摆放白子',
  },
  arrow: { start: '选箭头起点', end: '选箭头终点' },
  arrowTo: (point) => `箭头指向 ${point}`,
  clearMarks: '清除标记',
  stepBack: '退回一手',
  tooManyMarks: (most) => `棋盘上最多 ${most} 个标记，请先去掉一个。`,
} satisfies Translation<typeof en>;

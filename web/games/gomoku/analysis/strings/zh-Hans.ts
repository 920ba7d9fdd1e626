import type { Translation } from '../../../../kit/i18n.ts';
import type en from './en.ts';

export default {
  evaluate: '形势判断与最佳变化',
  local: '由你的浏览器计算，对局者看不到。',
  thinking: '思考中…',
  failed: '引擎无法运行。请检查网络并刷新页面。',
  chances: (black) => `黑方 ${black}% · 白方 ${100 - black}%`,
  winsIn: (colour, moves) => `${colour} ${moves} 步内必胜`,
  hasWon: (colour) => `${colour}已获胜`,
  bestLine: (moves) => `最佳变化：${moves}`,
  graph: '每一手的胜率',
  reviewing: '正在复盘…',
  noFindings: '引擎没有发现败着或错过的必胜。',
  move: (number, colour, point) => `第 ${number} 手${colour} ${point} `,
  losingMove: (move) => `${move}是败着。`,
  better: (point) => `下 ${point} 更好。`,
  missedWin: (move, point, moves) => `${move}错过了从 ${point} 开始的 ${moves} 步必胜。`,
  study: '在打谱棋盘中打开',
} satisfies Translation<typeof en>;

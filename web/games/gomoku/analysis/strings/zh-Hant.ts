import type { Translation } from '../../../../kit/i18n.ts';
import type en from './en.ts';

export default {
  evaluate: '形勢判斷與最佳變化',
  local: '由你的瀏覽器計算，對局者看不到。',
  thinking: '思考中…',
  failed: '引擎無法執行。請檢查網路並重新整理頁面。',
  chances: (black) => `黑方 ${black}% · 白方 ${100 - black}%`,
  winsIn: (colour, moves) => `${colour} ${moves} 步內必勝`,
  hasWon: (colour) => `${colour}已獲勝`,
  bestLine: (moves) => `最佳變化：${moves}`,
  graph: '每一手的勝率',
  reviewing: '正在復盤…',
  noFindings: '引擎沒有發現敗著或錯過的必勝。',
  move: (number, colour, point) => `第 ${number} 手${colour} ${point} `,
  losingMove: (move) => `${move}是敗著。`,
  better: (point) => `下 ${point} 更好。`,
  missedWin: (move, point, moves) => `${move}錯過了從 ${point} 開始的 ${moves} 步必勝。`,
  study: '在打譜棋盤中開啟',
} satisfies Translation<typeof en>;

import type { Translation } from '../../../../kit/i18n.ts';
import type en from './en.ts';

export default {
  chances: '勝率',
  solving: '正在計算所有局面…',
  failed: '未能算出勝率，請重新整理頁面再試。',
  unsolved: '只有兩人、先到 100 分的對局才有精確勝率，因此本局沒有勝率曲線。',
  method: '勝率是假設雙方此後都採用最佳策略的精確值。菱形表示失誤。',
  curve: '每一步的勝率',
  afterMove: (ply, name, chance) => `第 ${ply} 步：${name} ${chance}`,
  toWin: (chance) => `勝率 ${chance}`,
  choice: (roll, hold) => `擲骰的勝率為 ${roll}，存分為 ${hold}。`,
  rollIsBest: '擲骰較好。',
  holdIsBest: '存分較好。',
  luckAndSkill: '運氣與技術',
  atStart: '開局時',
  luck: '骰運',
  ownMistakes: '自己的失誤',
  theirMistakes: '對手的失誤',
  atEnd: '結束時',
  mistakes: '失誤',
  flawless: '沒有失誤，每個決定都是最佳的。',
  did: {
    roll: (total) => `累計 ${total} 分時該存分卻繼續擲`,
    hold: (total) => `累計 ${total} 分時過早存分`,
  },
  when: (move, mine, theirs) => `第 ${move} 步 · 比分 ${mine}–${theirs}`,
  timedOut: '逾時',
  cost: (chance) => `損失 ${chance}`,
} satisfies Translation<typeof en>;

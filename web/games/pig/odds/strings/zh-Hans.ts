import type { Translation } from '../../../../kit/i18n.ts';
import type en from './en.ts';

export default {
  chances: '胜率',
  solving: '正在计算所有局面…',
  failed: '未能算出胜率，请刷新页面重试。',
  unsolved: '只有两人、先到 100 分的对局才有精确胜率，因此本局没有胜率曲线。',
  method: '胜率是假设双方此后都采用最优策略的精确值。菱形表示失误。',
  curve: '每一步的胜率',
  afterMove: (ply, name, chance) => `第 ${ply} 步：${name} ${chance}`,
  toWin: (chance) => `胜率 ${chance}`,
  choice: (roll, hold) => `掷骰的胜率为 ${roll}，存分为 ${hold}。`,
  rollIsBest: '掷骰更好。',
  holdIsBest: '存分更好。',
  luckAndSkill: '运气与技术',
  atStart: '开局时',
  luck: '骰运',
  ownMistakes: '自己的失误',
  theirMistakes: '对手的失误',
  atEnd: '结束时',
  mistakes: '失误',
  flawless: '没有失误，每个决定都是最优的。',
  did: {
    roll: (total) => `累计 ${total} 分时该存分却继续掷`,
    hold: (total) => `累计 ${total} 分时过早存分`,
  },
  when: (move, mine, theirs) => `第 ${move} 步 · 比分 ${mine}–${theirs}`,
  timedOut: '超时',
  cost: (chance) => `损失 ${chance}`,
} satisfies Translation<typeof en>;

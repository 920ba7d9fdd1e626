import type { Translation } from '../../../../kit/i18n.ts';
import type en from './en.ts';

export default {
  target: '获胜分数',
  rolling: '轮到你时，想掷几次就掷几次，点数累计为本回合得分。',
  holding: '选择存分，就把本回合得分计入总分，换下一位。若在存分前掷出 1 点，本回合得分作废。',
  winning: (target) => `先到 ${target} 分者获胜。分数一够就会自动存分。`,
  rollKey: '掷骰',
  holdKey: '存分',
} satisfies Translation<typeof en>;

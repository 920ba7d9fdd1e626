import type { Translation } from '../../../../kit/i18n.ts';
import type en from './en.ts';

export default {
  target: '獲勝分數',
  rolling: '輪到你時，想擲幾次就擲幾次，點數累計為本回合得分。',
  holding: '選擇存分，就把本回合得分計入總分，換下一位。若在存分前擲出 1 點，本回合得分作廢。',
  winning: (target) => `先到 ${target} 分者獲勝。分數一夠就會自動存分。`,
  rollKey: '擲骰',
  holdKey: '存分',
} satisfies Translation<typeof en>;

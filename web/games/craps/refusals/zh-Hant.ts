import type { crapsRefusals } from '../../../../core/games/craps/refusals.ts';
import type { Translation } from '../../../kit/i18n.ts';

export default {
  'unknown-move': '可輸入「roll」；賭場模式還可輸入「bet pass 10」「down pass」和「done」。',
  'not-your-turn': '只有擲骰手才能擲骰。',
  'not-at-table': '你不在這一桌。',
  'no-betting': '經典模式不能下注。想下注請開一張賭場模式的桌子。',
  'betting-open': '其他人還在下注，稍後即可擲骰。',
  'not-awaited': '現在沒有人在等你下注。',
  'unknown-bet': '沒有這種注。可以試試 pass、dont-pass、come、field、place-6 或 hard-8。',
  'no-amount': '請寫明籌碼數，例如「bet pass 10」。',
  'bad-amount': '下注的籌碼數必須是正整數。',
  'below-minimum': '每注至少 5 個籌碼。',
  'too-few-chips': '你沒有那麼多籌碼。',
  'come-out-only': '過關注和不過關注只能在定點之前下。',
  'needs-point': '定點之後才能下這種注。',
  'travels-there': '請下來注或不來注，下一擲會把它移到對應的點數上。',
  'needs-flat-bet': '加注必須跟在你自己的過關、不過關、來或不來注後面。',
  'odds-too-high': '加注上限：4 和 10 為本注的 3 倍，5 和 9 為 4 倍，6 和 8 為 5 倍。',
  'lay-too-high': '反向加注最多為本注的 6 倍。',
  'nothing-there': '你在那裡沒有可收回的注。',
  'contract-bet': '已定點的過關注或來注不能收回。',
} satisfies Translation<typeof crapsRefusals>;

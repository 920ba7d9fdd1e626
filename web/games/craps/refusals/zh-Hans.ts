import type { crapsRefusals } from '../../../../core/games/craps/refusals.ts';
import type { Translation } from '../../../kit/i18n.ts';

export default {
  'unknown-move': '可输入“roll”；赌场模式还可输入“bet pass 10”“down pass”和“done”。',
  'not-your-turn': '只有掷骰手才能掷骰。',
  'not-at-table': '你不在这一桌。',
  'no-betting': '经典模式不能下注。想下注请开一张赌场模式的桌子。',
  'betting-open': '其他人还在下注，稍后即可掷骰。',
  'not-awaited': '现在没有人在等你下注。',
  'unknown-bet': '没有这种注。可以试试 pass、dont-pass、come、field、place-6 或 hard-8。',
  'no-amount': '请写明筹码数，例如“bet pass 10”。',
  'bad-amount': '下注的筹码数必须是正整数。',
  'below-minimum': '每注至少 5 个筹码。',
  'too-few-chips': '你没有那么多筹码。',
  'come-out-only': '过关注和不过关注只能在定点之前下。',
  'needs-point': '定点之后才能下这种注。',
  'travels-there': '请下来注或不来注，下一掷会把它移到对应的点数上。',
  'needs-flat-bet': '加注必须跟在你自己的过关、不过关、来或不来注后面。',
  'odds-too-high': '加注上限：4 和 10 为本注的 3 倍，5 和 9 为 4 倍，6 和 8 为 5 倍。',
  'lay-too-high': '反向加注最多为本注的 6 倍。',
  'nothing-there': '你在那里没有可收回的注。',
  'contract-bet': '已定点的过关注或来注不能收回。',
} satisfies Translation<typeof crapsRefusals>;

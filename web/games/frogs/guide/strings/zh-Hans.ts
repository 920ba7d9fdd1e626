import type { Translation } from '../../../../kit/i18n.ts';
import type en from './en.ts';

export default {
  level: '关卡',
  goal: '让两群青蛙互换位置：把每只青蛙送到对面的尽头。“最少步数”是解开这一关至少要走的步数。',
  moving:
    '点一只青蛙，它会跳到前面的空石头上，或越过一只青蛙或一块礁石落到空石头上。青蛙不能后退，也不能停在礁石上。',
  racing: '多人同玩就是竞速，没有提示，先完成者获胜。最佳成绩保存在本设备上，用过提示的不计入。',
  stoneKeys: '1 至 11 号石头',
} satisfies Translation<typeof en>;

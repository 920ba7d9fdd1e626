import type { Translation } from '../../kit/i18n.ts';
import type en from './en.ts';

export default {
  close: '关闭',
  cancel: '取消',
  language: '语言',
  sound: '声音',
  howToPlay: '玩法',
  listed: '在大厅显示这张桌子',
  analysis: '观众可看实时分析',
  watching: (count) => `${count} 人观战`,
  noClock: '不计时',
  perMove: (time) => `每步 ${time}`,
  increment: (time, extra) => `${time} + ${extra}`,
  backHome: '开一张新桌子',
  reload: '刷新',
  deleted: '这张桌子已删除',
  deletedDetail: '桌主已经把它收起来了。',
  outdated: 'Tableside 已更新',
  outdatedDetail: '刷新页面即可继续，座位会为你保留。',
} satisfies Translation<typeof en>;

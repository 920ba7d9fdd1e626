import type { Translation } from '../../kit/i18n.ts';
import type en from './en.ts';

export default {
  close: '關閉',
  cancel: '取消',
  language: '語言',
  sound: '音效',
  howToPlay: '玩法',
  listed: '在大廳顯示這張桌子',
  analysis: '觀眾可看即時分析',
  watching: (count) => `${count} 人觀戰`,
  noClock: '不計時',
  perMove: (time) => `每步 ${time}`,
  increment: (time, extra) => `${time} + ${extra}`,
  backHome: '開一張新桌子',
  reload: '重新整理',
  deleted: '這張桌子已刪除',
  deletedDetail: '桌主已經把它收起來了。',
  outdated: 'Tableside 已更新',
  outdatedDetail: '重新整理頁面即可繼續，座位會為你保留。',
} satisfies Translation<typeof en>;

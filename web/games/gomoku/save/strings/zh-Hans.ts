import type { Translation } from '../../../../kit/i18n.ts';
import type en from './en.ts';

export default {
  download: '下载',
  moveList: '着法列表',
  picture: '图片',
  notInPsq: {
    pass: 'PSQ 无法记录停一手，请改用 SGF 或着法列表。',
    setup: 'PSQ 无法记录预先摆放的棋子，请改用 SGF 或着法列表。',
  },
} satisfies Translation<typeof en>;

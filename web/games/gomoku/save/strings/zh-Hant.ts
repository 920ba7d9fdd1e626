import type { Translation } from '../../../../kit/i18n.ts';
import type en from './en.ts';

export default {
  download: '下載',
  moveList: '著法列表',
  picture: '圖片',
  notInPsq: {
    pass: 'PSQ 無法記錄停一手，請改用 SGF 或著法列表。',
    setup: 'PSQ 無法記錄預先擺放的棋子，請改用 SGF 或著法列表。',
  },
} satisfies Translation<typeof en>;

import type { Translation } from '../../../../i18n/translate.ts';
import type en from './en.ts';

export default {
  layout: '顯示',
  layouts: { table: '整張桌子', board: '桌面', clocks: '桌面和計時', score: '比分列' },
  preview: '預覽',
  link: '連結，用於直播',
  linkDetail: (width, height) =>
    `在 OBS 中新增為瀏覽器來源，尺寸用 ${width} × ${height} 或其他都可以。`,
  code: '程式碼，用於網頁',
  copy: '複製',
  copyThis: (what) => `複製：${what}`,
  copied: '已複製',
  copyFailed: '瀏覽器不允許複製，請選取後自行複製。',
} satisfies Translation<typeof en>;

import type { Translation } from '../../../../i18n/translate.ts';
import type en from './en.ts';

export default {
  layout: '显示',
  layouts: { table: '整张桌子', board: '桌面', clocks: '桌面和计时', score: '比分条' },
  preview: '预览',
  link: '链接，用于直播',
  linkDetail: (width, height) =>
    `在 OBS 中添加为浏览器源，尺寸用 ${width} × ${height} 或其他都可以。`,
  code: '代码，用于网页',
  copy: '复制',
  copyThis: (what) => `复制：${what}`,
  copied: '已复制',
  copyFailed: '浏览器不允许复制，请选中后自行复制。',
} satisfies Translation<typeof en>;

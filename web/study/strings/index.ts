import { translated } from '../../kit/i18n.ts';
import en from './en.ts';

export const t = translated(en, {
  'zh-Hans': () => import('./zh-Hans.ts'),
  'zh-Hant': () => import('./zh-Hant.ts'),
});

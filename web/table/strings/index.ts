import { effect } from '@preact/signals';
import { translated } from '../../i18n/translate.ts';
import { refusalTexts } from '../../ui/notice.tsx';
import en from './en.ts';

export const t = translated(en, import.meta.glob(['./*.ts', '!./en.ts']));

effect(() => {
  refusalTexts.value = t().refusals;
});

import { translated } from '../../i18n/translate.ts';
import en from './en.ts';

export const t = translated(en, import.meta.glob(['./*.ts', '!./en.ts']));

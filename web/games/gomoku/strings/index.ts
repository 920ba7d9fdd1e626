import { translated } from '../../../i18n/translate.ts';
import type en from './en.ts';

export const t = translated<typeof en>(null, import.meta.glob('./*.ts'));

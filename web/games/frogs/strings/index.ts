import { sidesOf } from '../../../../core/games/frogs/levels.ts';
import { translated } from '../../../i18n/translate.ts';
import type en from './en.ts';

export const t = translated<typeof en>(null, import.meta.glob('./*.ts'));

export function levelName(id: string): string {
  const sides = sidesOf(id);
  if (sides) return t().sides(...sides);
  return id === 'classic' ? t().classic : t().level(id);
}

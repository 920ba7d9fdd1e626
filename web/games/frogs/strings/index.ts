import { sidesOf } from '../../../../core/games/frogs/levels.ts';
import { translated } from '../../../i18n/translate.ts';
import en from './en.ts';

export const t = translated(en, import.meta.glob(['./*.ts', '!./en.ts']));

export function levelName(id: string): string {
  const sides = sidesOf(id);
  if (sides) return t().sides(...sides);
  return id === 'classic' ? t().classic : t().level(id);
}

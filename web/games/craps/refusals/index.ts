import { crapsRefusals } from '../../../../core/games/craps/refusals.ts';
import { translated } from '../../../kit/i18n.ts';

export default translated(crapsRefusals, {
  'zh-Hans': () => import('./zh-Hans.ts'),
  'zh-Hant': () => import('./zh-Hant.ts'),
});

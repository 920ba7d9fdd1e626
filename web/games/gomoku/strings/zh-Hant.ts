import type { Translation } from '../../../kit/i18n.ts';
import type en from './en.ts';

export default {
  refusals: {},
  reasons: {},
  bots: {},
  moveExample: '',
} satisfies Translation<typeof en>;

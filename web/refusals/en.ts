import type { clientRefusals } from '../../core/table/client-refusals.ts';
import { type TableRefusalCode, tableRefusals } from '../../core/table/refusals.ts';

/** The refusals that only the server gives. By then it can also serve their wording. */
export type ServerRefusals = Record<Exclude<TableRefusalCode, keyof typeof clientRefusals>, string>;

const en: ServerRefusals = tableRefusals;

export default en;

export const STORAGE_PREFIX = 'tableside.';
/** With a table's id, it names what this device remembers of that table. */
export const SAVED_PREFIX = 'table.';

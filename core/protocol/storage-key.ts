/** These keys name folders that exist, and the ids of their objects are derived from them. */
const RELEASED_KEYS: Readonly<Record<string, string>> = {
  TableObject: 'tables',
  RelayObject: 'relays',
};

/** The folder, within the data folder, in which workerd keeps the objects of a class. */
export function storageKey(className: string): string {
  return RELEASED_KEYS[className] ?? className.replace(/Object$/, '').toLowerCase();
}

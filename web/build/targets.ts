/** The oldest browsers that the pages work in. `index.html` turns away any that is older. */
export const OLDEST = { chrome: '90', safari: '15', ios: '15', firefox: '91' } as const;

export const BUILD_TARGET = Object.entries(OLDEST).map(([name, version]) => name + version);

import type { TableSource } from './table-source.ts';

/** By id, the tables that run in this page. */
export const deviceSources = new Map<string, TableSource>();

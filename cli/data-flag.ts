import { dirname } from 'node:path';
import { Option } from 'commander';
import envPaths from 'env-paths';

export function dataFlag(description = 'where tables are kept'): Option {
  const { data } = envPaths('tableside', { suffix: '' });
  // On Windows the library adds a "Data" folder, which ours has never had.
  const usual = process.platform === 'win32' ? dirname(data) : data;
  return new Option('--data <folder>', description).default(usual);
}

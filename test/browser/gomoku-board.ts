import { point } from './at-table.ts';
import { expect } from './harness.ts';

export function expectPoint(page, name, description = '') {
  return expect(point(page, name)).toHaveAccessibleName(
    description ? `${name}, ${description}` : name,
  );
}

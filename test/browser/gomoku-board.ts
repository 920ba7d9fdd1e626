import AxeBuilder from '@axe-core/playwright';
import { point } from './at-table.ts';
import { expect } from './harness.ts';

export function expectPoint(page, name, description = '') {
  return expect(point(page, name)).toHaveAccessibleName(
    description ? `${name}, ${description}` : name,
  );
}

export async function expectAccessible(page) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

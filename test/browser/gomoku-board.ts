import AxeBuilder from '@axe-core/playwright';
import { expect } from './harness.ts';

/** A point of the board, whatever stands on it. */
export function point(page, name) {
  return page.getByRole('gridcell', { name: new RegExp(`^${name}(,|$)`) });
}

export function expectPoint(page, name, description = '') {
  return expect(point(page, name)).toHaveAccessibleName(
    description ? `${name}, ${description}` : name,
  );
}

export async function expectAccessible(page) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

/** Black wins with the last move. White's j7 lost, and Black's f8 let the win slip once. */
export const GAME = 'h8 i9 j8 i8 i7 h6 j6 j7 a1 k5 f8 o1 g8 o3 e8 o5 d8'.split(' ');

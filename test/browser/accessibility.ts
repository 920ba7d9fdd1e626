import { AxeBuilder } from '@axe-core/playwright';
import { expect } from './harness.ts';

/** Motion is switched off first, because text that is still fading in fails the contrast rule. */
export async function expectAccessible(page) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

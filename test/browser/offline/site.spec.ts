import { point } from '../at-table.ts';
import { expect } from '../harness.ts';
import { test } from './steps.ts';

test('after one visit, the home page and the study board open with the server stopped', async ({
  own,
  phone,
}) => {
  await own.kill();
  await phone.context().setOffline(true);
  const response = await phone.goto('/');
  expect(response.headers()['content-security-policy']).toContain("default-src 'self'");
  await phone.getByRole('link', { name: /^Study/ }).click();
  await point(phone, 'h8').click();
  await expect(point(phone, 'h8')).toHaveAccessibleName(/black/i);
  await expect(async () => {
    await phone.reload();
    await expect(point(phone, 'h8')).toHaveAccessibleName(/black/i);
  }).toPass();
});

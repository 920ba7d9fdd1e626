import { expect, test } from 'vitest';
import { readWranglerConfig, workerdConfig } from '../../server/workerd/config.ts';

test('each object in wrangler.toml gets a folder, and those that hold data keep theirs', () => {
  const wrangler = readWranglerConfig();
  const config = workerdConfig(
    { ...wrangler, exports: { ...wrangler.exports, ClubObject: {} } },
    null,
  );
  const folders = config.matchAll(/className = "(\w+)", uniqueKey = "(\w+)"/g);
  expect(Object.fromEntries(Array.from(folders, ([, name, key]) => [name, key]))).toMatchObject({
    TableObject: 'tables',
    RelayObject: 'relays',
    LobbyObject: 'lobby',
    ClubObject: 'club',
  });
  expect(config).toContain(`compatibilityDate = "${wrangler.compatibility_date}"`);
});

import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { useCommand } from '../support/command.ts';

const { run } = useCommand({ serve: false });

test('--version and --help work', async () => {
  expect(await run(['--version'])).toMatchObject({ code: 0, out: `${manifest.version}\n` });
  const { code, out } = await run(['--help']);
  expect(code).toBe(0);
  for (const name of ['serve', 'verify', 'inspect', 'engine', 'play', 'watch', 'bot']) {
    expect(out).toMatch(new RegExp(`^  ${name} `, 'm'));
  }
});

test.each([
  ['verfy x', "unknown command 'verfy'"],
  ['verify', 'missing required argument'],
  ['watch a b', 'too many arguments'],
  ['bot x --think soon', 'whole number'],
  ['bot x --level club -- engine', 'not both'],
])('"%s" is bad usage', async (line, reason) => {
  expect(await run(line.split(' '))).toMatchObject({
    code: 2,
    out: '',
    err: expect.stringContaining(reason),
  });
});

test('engine speaks the Gomocup protocol', async () => {
  const { code, out } = await run(
    ['engine'],
    'START 15\r\nINFO max_node 50\r\nTURN 7,7\r\nEND\r\n',
  );
  expect(code).toBe(0);
  expect(out).toMatch(/^OK\n\d+,\d+\n$/m);
});

// Runs the Worker under wrangler, and reloads open pages when any source changes.
// Arguments go to `wrangler dev`, as in `npm run dev -- --port 9000`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { build, type Rolldown } from 'vite';

// Old files stay, since wrangler would stumble over a folder that is emptied under it.
const settings = {
  root: 'web',
  logLevel: 'warn',
  build: { watch: {}, emptyOutDir: false },
} as const;
const watcher = (await build(settings)) as Rolldown.RolldownWatcher;
await new Promise<void>((resolve) => {
  watcher.on('event', ({ code }) => {
    if (code === 'END') resolve();
  });
});

// wrangler serves the stored tables to anyone who asks, so it stays on loopback.
const flags = ['--live-reload', '--ip', '127.0.0.1', ...process.argv.slice(2)];
const wrangler = spawn(
  process.execPath,
  ['node_modules/wrangler/bin/wrangler.js', 'dev', 'worker/dev.ts', ...flags],
  { stdio: 'inherit' },
);
[process.exitCode] = await once(wrangler, 'exit');
await watcher.close();

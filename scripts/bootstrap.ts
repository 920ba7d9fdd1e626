// Gets a fresh clone ready for a script, then runs it. It runs before anything is installed.
//
//   node scripts/bootstrap.ts [--build] [--chromium] [--browsers] -- COMMAND...
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { parseArgs } from 'node:util';

interface Manifest {
  readonly version?: string;
  readonly optional?: boolean;
  readonly packages?: Record<string, Manifest>;
}

const root = join(import.meta.dirname, '..');
const SOURCES = [
  'core',
  'client',
  'worker',
  'server',
  'web',
  'cli',
  'package.json',
  'package-lock.json',
];
/** Each program that `test:browsers` runs, and the Debian packages that it needs. */
const OTHER_BROWSERS = {
  'firefox-esr': ['firefox-esr'],
  WebKitWebDriver: ['webkit2gtk-driver'],
  Xvfb: ['xvfb', 'fonts-dejavu-core'],
};
const flag = { type: 'boolean' } as const;
const { values: wanted, positionals: command } = parseArgs({
  options: { build: flag, chromium: flag, browsers: flag },
  allowPositionals: true,
});

/** Set when this runs as the last step of an installation, which must not start another. */
const isInstalling =
  process.env.npm_lifecycle_event === 'prepare' &&
  !['pack', 'publish'].includes(process.env.npm_command ?? '');

function run(program: string, ...args: string[]): void {
  // On Windows npm and the tools' shims are batch files, which only a shell can start.
  const shell = process.platform === 'win32';
  const { status } = spawnSync(program, args, { cwd: root, stdio: 'inherit', shell });
  if (status !== 0) process.exit(status ?? 1);
}

function onPath(program: string): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

/** The latest change at or below a path, or 0 if it is missing. */
function changedAt(path: string): number {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  const children = stats?.isDirectory() ? readdirSync(join(root, path)) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...children.map((name) => changedAt(join(path, name))));
}

function readJson(path: string): Manifest {
  return existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path), 'utf8')) : {};
}

/** Optional packages are mostly binaries for other systems. */
function isInstalled(): boolean {
  return Object.entries(readJson('package-lock.json').packages ?? {}).every(
    ([folder, { version, optional }]) =>
      !folder || optional || readJson(join(folder, 'package.json')).version === version,
  );
}

function isBuilt(): boolean {
  return changedAt('dist/cli/main.js') >= Math.max(...SOURCES.map(changedAt));
}

/** Installing runs the `prepare` script, which builds. */
function install(): void {
  run('npm', 'ci', '--include=dev', '--no-dry-run', '--no-audit', '--no-fund');
}

function build(): void {
  // `npm install --omit=dev` leaves nothing to build with. The next script installs the rest.
  if (existsSync(join(root, 'node_modules/vite'))) run('npm', 'run', '--silent', 'build');
}

function findChromium(): string | undefined {
  const macChrome = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  const found = ['chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean);
  return process.env.CHROMIUM ?? found ?? [macChrome].find(existsSync);
}

/** Returns false where that is not ours to do. */
function installFromDebian(...packages: string[]): boolean {
  if (!onPath('apt-get') || process.getuid?.() !== 0) return false;
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-qq', '-y', ...packages);
  return true;
}

function useOtherBrowsers(): void {
  const packages = Object.entries(OTHER_BROWSERS).flatMap(([program, name]) =>
    onPath(program) ? [] : name,
  );
  if (packages.length === 0 || installFromDebian('--no-install-recommends', ...packages)) return;
  console.error(`These tests need Debian's packages: apt-get install ${packages.join(' ')}`);
  process.exit(1);
}

function useChromium(): void {
  if (!findChromium()) installFromDebian('chromium');
  const chromium = findChromium();
  if (chromium) process.env.CHROMIUM = chromium;
  else run('npx', 'playwright', 'install', 'chromium');
}

Object.assign(process.env, {
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: 'true',
  WRANGLER_SEND_METRICS: 'false',
});

if (!isInstalling && !isInstalled()) install();
if (wanted.build && !isBuilt()) build();
if (wanted.chromium) useChromium();
if (wanted.browsers) useOtherBrowsers();
if (command[0]) run(command[0], ...command.slice(1));

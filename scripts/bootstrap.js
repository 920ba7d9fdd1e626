// @ts-check
// Gets a fresh clone ready for a script, then runs it. This is plain JavaScript because it runs
// before anything is installed, on a Node that may be too old to read TypeScript.
//
//   node scripts/bootstrap.js [--build] [--tools] [--chromium] -- COMMAND...
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { parseArgs } from 'node:util';

/** @typedef {{ version: string, optional?: boolean }} Locked */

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
const flag = /** @type {const} */ ({ type: 'boolean' });
const { values: wanted, positionals: command } = parseArgs({
  options: { build: flag, tools: flag, chromium: flag },
  allowPositionals: true,
});

/** Set when this runs as the last step of an installation, which must not start another. */
const isInstalling =
  process.env.npm_lifecycle_event === 'prepare' &&
  !['pack', 'publish'].includes(process.env.npm_command ?? '');

/** @type {(message: string) => never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @type {(program: string, ...args: string[]) => void} */
function run(program, ...args) {
  // On Windows npm and the tools' shims are batch files, which only a shell can start.
  const shell = process.platform === 'win32';
  const { status } = spawnSync(program, args, { cwd: root, stdio: 'inherit', shell });
  if (status !== 0) process.exit(status ?? 1);
}

/** @type {(program: string) => string | undefined} */
function onPath(program) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

/** @type {(path: string) => number} The latest change at or below a path, or 0 if it is missing. */
function changedAt(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  const children = stats?.isDirectory() ? readdirSync(join(root, path)) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...children.map((name) => changedAt(join(path, name))));
}

/** @type {(path: string) => { version?: string, packages?: Record<string, Locked> }} */
function readJson(path) {
  return existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path), 'utf8')) : {};
}

/** Optional packages are mostly binaries for other systems. */
function isInstalled() {
  return Object.entries(readJson('package-lock.json').packages ?? {}).every(
    ([folder, { version, optional }]) =>
      !folder || optional || readJson(join(folder, 'package.json')).version === version,
  );
}

function isBuilt() {
  return changedAt('dist/cli/main.js') >= Math.max(...SOURCES.map(changedAt));
}

/** Installing runs the `prepare` script, which builds. */
function install() {
  // The test tools warn about Node 20, which only serving needs to work on.
  const quietly = ['--no-audit', '--no-fund', '--loglevel=error'];
  run('npm', 'ci', '--include=dev', '--no-dry-run', ...quietly);
}

function build() {
  // `npm install --omit=dev` leaves nothing to build with. The next script installs the rest.
  if (existsSync(join(root, 'node_modules/vite'))) run('npm', 'run', '--silent', 'build');
}

function useRecentNode() {
  if (process.versions.node.localeCompare('22.19', 'en', { numeric: true }) >= 0) return;
  const prefix = join(root, '.cache/node');
  if (!existsSync(join(prefix, 'bin/node'))) {
    if (!onPath('micromamba')) {
      fail(
        `This needs Node 22.19 or later, and found ${process.version}. Install Node 24 from https://nodejs.org, or install micromamba and run this again.`,
      );
    }
    run('micromamba', 'create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', 'nodejs=24');
  }
  process.env.PATH = join(prefix, 'bin') + delimiter + process.env.PATH;
}

function findChromium() {
  const macChrome = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  const found = ['chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean);
  return process.env.CHROMIUM ?? found ?? [macChrome].find(existsSync);
}

function useChromium() {
  if (!findChromium() && onPath('apt-get') && process.getuid?.() === 0) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-qq', '-y', 'chromium');
  }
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

if (wanted.tools) useRecentNode();
if (!isInstalling && !isInstalled()) install();
if (wanted.build && !isBuilt()) build();
if (wanted.chromium) useChromium();
if (command[0]) run(command[0], ...command.slice(1));

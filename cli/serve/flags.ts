import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { wholeNumber } from '../whole-number.ts';

export interface ServeFlags {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly origin?: string;
  readonly proxyHeader?: string;
  readonly limitScale: number;
}

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('run the service')
    .option('--port <port>', 'the port to listen on', wholeNumber(0, 65_535), 8787)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets a LAN in', '127.0.0.1')
    .option('--data <folder>', 'where tables are kept', join(userDataFolder(), 'tableside'))
    .option('--origin <url>', 'behind a proxy: the address that people use', webOrigin)
    .option('--proxy-header <name>', "behind a proxy: its header for a client's IP", headerName)
    .option('--limit-scale <factor>', 'multiply the limits, for benchmarks', wholeNumber(1, 1e6), 1)
    .action(async (flags: ServeFlags) => (await import('./command.ts')).serve(flags));
}

function userDataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support');
  return (
    (process.platform === 'win32' ? LOCALAPPDATA : XDG_DATA_HOME) || join(homedir(), '.local/share')
  );
}

function webOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('Give an address with no path, such as https://play.example.org.');
}

function headerName(text: string): string {
  if (/^[\w-]+$/.test(text)) return text;
  throw new InvalidArgumentError("Give a header's name, such as X-Forwarded-For.");
}

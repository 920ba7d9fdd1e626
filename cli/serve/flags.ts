import { type Command, InvalidArgumentError } from 'commander';
import { dataFlag } from '../data-flag.ts';
import { wholeNumber } from '../whole-number.ts';

export function withServeFlags(command: Command): Command {
  return command
    .option('--port <port>', 'the port to listen on', wholeNumber(0, 65_535), 8787)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets a LAN in', '127.0.0.1')
    .addOption(dataFlag())
    .option('--origin <url>', 'behind a proxy: the address that people use', webOrigin)
    .option('--proxy-header <name>', "behind a proxy: its header for a client's IP", headerName)
    .option(
      '--limit-scale <factor>',
      'multiply the limits, for benchmarks',
      wholeNumber(1, 1e6),
      1,
    );
}

export function webOrigin(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('Give an address with no path, such as https://play.example.org.');
}

function headerName(text: string): string {
  if (/^[\w-]+$/.test(text)) return text;
  throw new InvalidArgumentError("Give a header's name, such as X-Forwarded-For.");
}

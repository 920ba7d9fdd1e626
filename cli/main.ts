#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { Failure } from './failure.ts';

const BAD_USAGE = 2;

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

const program = new Command('tableside')
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride();

// Each command loads its own code when it is run, so that none slows the start of another.
program
  .command('serve', { isDefault: true })
  .description('run the service')
  .option('--port <port>', 'the port to listen on', wholeNumber(0, 65_535), 8787)
  .option('--host <address>', 'the address to listen on; 0.0.0.0 lets a LAN in', '127.0.0.1')
  .option('--data <folder>', 'where tables are kept', '.cache/data')
  .option(
    '--limit-scale <factor>',
    'multiply the rate limits, for benchmarks',
    wholeNumber(1, 1e6),
    1,
  )
  .action(async (flags) => {
    process.exitCode = await (await import('./serve/command.ts')).serve(flags);
  });

program
  .command('inspect')
  .description('read Gomoku records: move lists, PSQ and SGF')
  .argument('<file...>')
  .option('--rule <rule>', 'freestyle, standard or renju, where the file does not say')
  .option('--size <size>', 'the board size, where the file does not say')
  .option('--json', 'print a line of JSON for each game')
  .action(async (files, flags) => {
    process.exitCode = await (await import('./inspect/command.ts')).inspect(files, flags);
  });

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  } else if (error instanceof Failure) {
    console.error(error.message);
    process.exitCode = 1;
  } else {
    throw error;
  }
}

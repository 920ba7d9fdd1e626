#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { printable } from '../core/printable.ts';
import manifest from '../package.json' with { type: 'json' };
import { dataFlag } from './data-flag.ts';
import { Failure } from './failure.ts';
import { withOperatorCommands } from './operator/flags.ts';
import { withServeFlags } from './serve/flags.ts';
import { wholeNumber } from './whole-number.ts';

const BAD_USAGE = 2;

const program = new Command('tableside')
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride();

// Each command loads its own code when it is run, so that none slows the start of another.
withServeFlags(program.command('serve', { isDefault: true }))
  .description('run the service')
  .action(async (flags) => (await import('./serve/command.ts')).serve(flags));

program
  .command('backup')
  .description('copy the data folder, while the service runs or not')
  .argument('<new-folder>')
  .addOption(dataFlag())
  .action(async (target, flags) => {
    process.exitCode = await (await import('./backup/command.ts')).backup(target, flags);
  });

program
  .command('restore')
  .description('fill a data folder from a backup')
  .argument('<backup>')
  .addOption(dataFlag('the folder to fill'))
  .option('--damaged', 'replace only the damaged files of a folder that has tables')
  .action(async (source, flags) => {
    process.exitCode = await (await import('./backup/command.ts')).restore(source, flags);
  });

withOperatorCommands(
  program.command('operator').description("manage a service's lobby and tables"),
);

program
  .command('verify')
  .description("check a match record's moves and dice")
  .argument(
    '<file-or-link>',
    "a downloaded record, - for standard input, or a table's or tournament's link",
  )
  .action(async (source) => (await import('./verify/command.ts')).verify(source));

program
  .command('inspect')
  .description('read Gomoku records: move lists, SGF, PSQ, RenLib, renju.net and more')
  .argument('<file...>')
  .option('--rule <rule>', 'freestyle, standard or renju, whatever the file says')
  .option('--size <size>', 'the board size, where the file does not say')
  .option('--player <name>', "only the games whose players' names hold these words")
  .option('--encoding <name>', "the text's encoding, such as gbk, whatever the file says")
  .option('--json', 'print a line of JSON for each game')
  .action(async (files, flags) => {
    process.exitCode = await (await import('./inspect/command.ts')).inspect(files, flags);
  });

program
  .command('engine')
  .description('run the Gomoku engine on stdin and stdout, in the Gomocup protocol')
  .action(async () => (await import('./engine/command.ts')).runEngine());

program
  .command('play')
  .description('take a seat at a table and play by typing')
  .argument('<link>', 'the invitation link, in quotes')
  .option('--name <name>', 'the name to sit down with (default: Guest)')
  .action(async (link, flags) => {
    process.exitCode = await (await import('./terminal/command.ts')).play(link, flags);
  });

program
  .command('watch')
  .description('follow a table')
  .argument('<link>', "the table's link")
  .action(async (link) => {
    process.exitCode = await (await import('./terminal/command.ts')).watch(link);
  });

program
  .command('bot')
  .description('seat a program at a table or enter it in a tournament: ours, or any Gomocup engine')
  .usage('[options] <link> [-- command...]')
  .argument('<link>', 'the invitation link, in quotes')
  .argument('[command...]', 'a Gomocup engine and its arguments')
  .option('--name <name>', "the name to sit down with (default: the program's)")
  .option('--level <level>', "which of the table's own computer players to seat")
  .option('--think <ms>', "an engine's time for a move", wholeNumber(1, 3_600_000), 1000)
  .option('--matches <count>', 'how many matches to play', wholeNumber(1, 1e6), 1)
  .action(async (link, command, flags, self: Command) => {
    if (command.length > 0 && flags.level) self.error('error: give --level or a command, not both');
    process.exitCode = await (await import('./bot/command.ts')).bot(link, command, flags);
  });

// A reader that has seen enough, as `head` does, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  // Left to itself, a mistyped command would be reported as a stray argument to `serve`.
  const [word = 'serve'] = process.argv.slice(2);
  if (!/^(-|help$)/.test(word) && !program.commands.some((known) => known.name() === word)) {
    program.error(`error: unknown command '${printable(word)}'. "tableside --help" lists them.`);
  }
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  } else if (error instanceof Failure) {
    console.error(printable(error.message));
    process.exitCode = 1;
  } else {
    throw error;
  }
}

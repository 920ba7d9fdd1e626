import { Argument, type Command } from 'commander';
import { dataFlag } from '../data-flag.ts';
import { webOrigin } from '../serve/flags.ts';

const load = (): Promise<typeof import('./command.ts')> => import('./command.ts');

export function withOperatorCommands(operator: Command): void {
  operator
    .option(
      '--server <url>',
      'a service elsewhere, whose key is in TABLESIDE_OPERATOR_KEY',
      webOrigin,
    )
    .addOption(dataFlag("the server's data folder, which holds its key"))
    .configureHelp({ showGlobalOptions: true });
  operator
    .command('tables')
    .description('show the listed tables')
    .action(async () => (await load()).showTables(operator.opts()));
  for (const [action, description] of [
    ['unlist', 'take a table off the lobby for good'],
    ['delete', 'delete a table, with its moves and chat, or a tournament by its link'],
  ] as const) {
    operator
      .command(action)
      .description(description)
      .argument('<table>', 'its link or its id')
      .action(async (table) => (await load()).moderate(action, table, operator.opts()));
  }
  operator
    .command('lobby')
    .description('switch the public list of tables on or off')
    .addArgument(new Argument('<state>').choices(['on', 'off']))
    .action(async (state) => (await load()).switchLobby(state === 'on', operator.opts()));
}

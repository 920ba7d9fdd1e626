import { isDone, until } from '../../client/turns.ts';
import type { Connection, Standing } from '../../client/types.ts';
import { tidyMove } from '../../core/game.ts';
import { gameOf } from '../../core/games/catalog.ts';
import { isRefused } from '../../core/refusal.ts';
import { failIfClosedByServer, originOf, takeSeat, watchTable } from '../connect.ts';
import { counted } from '../words.ts';
import { commentate } from './commentary.ts';
import { drawTable, loadDraw, ownSeat } from './picture.ts';
import { openScreen, type Screen } from './screen.ts';
import { helpFor, splitCommand, submit } from './typed.ts';

const TICK_MS = 200;

/** Resolves to whether all input was good. */
type Activity = (connection: Connection, screen: Screen) => Promise<boolean>;

export async function play(link: string, { name }: { readonly name?: string }): Promise<number> {
  const { connection } = await takeSeat(link, 'person', name);
  return showTable(link, connection, runInput);
}

export async function watch(link: string): Promise<number> {
  return showTable(link, await watchTable(link), async (connection, screen) => {
    if (screen.isLive) return runInput(connection, screen);
    await until(connection, ({ view }) => view.status === 'finished');
    return true;
  });
}

/** Shows the table for as long as an activity lasts. Resolves to the exit code. */
async function showTable(
  link: string,
  connection: Connection,
  activity: Activity,
): Promise<number> {
  const draw = await loadDraw(connection.standing().view.game);
  const screen = openScreen();
  const { dice, stop } = commentate(connection, originOf(link), screen.say);
  let shownSeq = -1;

  function show(): void {
    const standing = connection.standing();
    if (!screen.isLive && standing.view.seq === shownSeq) return;
    shownSeq = standing.view.seq;
    const checked = dice.checked > 0 ? [`Dice: ${counted(dice.checked, 'throw')} checked.`] : [];
    const table = drawTable(standing, draw, connection.serverNow());
    screen.show([...table, ...(dice.warning ? [dice.warning] : checked)]);
  }

  // Several events can come in one frame: they are all described before the picture is drawn.
  const unsubscribe = connection.subscribe(() => queueMicrotask(show));
  const ticker = setInterval(show, TICK_MS);
  try {
    show();
    if (screen.isLive) screen.say('Type /help for what you can do.');
    const closed = until(connection, () => false).then(() => false);
    const wasGood = await Promise.race([activity(connection, screen), closed]);
    failIfClosedByServer(connection);
    await dice.caughtUp();
    return wasGood && !dice.warning ? 0 : 1;
  } finally {
    clearInterval(ticker);
    unsubscribe();
    stop();
    screen.close();
    connection.close();
  }
}

/** A person's lines go out at once. A script cannot see the board, so its moves wait their turn. */
async function runInput(connection: Connection, screen: Screen): Promise<boolean> {
  const isScript = !process.stdin.isTTY;
  let wasGood = true;
  for await (const raw of screen.input()) {
    const line = raw.trim();
    const word = splitCommand(line)?.word;
    if (word === 'quit') break;
    if (word === 'help') screen.say(...helpFor(connection));
    if (word === 'help' || !line) continue;
    if (isScript) {
      const standing = await until(connection, (now) => now.live && (!!word || isReady(now, line)));
      if (!word && isOver(standing)) break;
    }
    const answer = await submit(connection, line);
    if (!isRefused(answer)) continue;
    screen.say(`${line}: ${answer.error.message}`);
    if (isScript) wasGood = false;
  }
  return wasGood;
}

/** A rematch that is on offer may yet give a script's next move its turn. */
function isOver(standing: Standing): boolean {
  const seat = ownSeat(standing);
  return seat === null || (isDone(standing, seat) && standing.view.offer?.kind !== 'rematch');
}

/** A move waits for the seat's turn unless it is legal out of turn, as a bet can be. */
function isReady(standing: Standing, move: string): boolean {
  const { game, status, state, turn } = standing.view;
  const seat = ownSeat(standing);
  if (seat === null || isOver(standing)) return true;
  if (status !== 'playing') return false;
  return turn.includes(seat) || !isRefused(gameOf(game).rules.play(state, seat, tidyMove(move), 0));
}

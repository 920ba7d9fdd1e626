import { setTimeout as sleep } from 'node:timers/promises';
import { lineGapMs } from '../../../core/table/audience-rules.ts';
import { figure, median, spread } from '../support/figures.ts';

const ROUNDS = 4;
const PACE = { moves: 25, pauseMs: 200 };
/** Longer than a line takes to go through a relay and out to a crowd. */
const LINE_MS = 4000;

/**
 * Times moves at a table where 100 of 1,000 spectators say as much as they may, and at an empty one.
 * The chat rests during the empty table's turns, which it would slow down too.
 */
export async function compareChatting(empty, watched) {
  const [quiet, loud] = [[], []];
  const play = async ({ match }) => (await match.play(PACE.moves, PACE)).map(({ ms }) => ms);
  await watched.spectators.startChat(100, lineGapMs(1000));
  for (let round = 0; round < ROUNDS; round++) {
    quiet.push(...(await play(empty)));
    await watched.spectators.resumeChat();
    await sleep(LINE_MS);
    loud.push(...(await play(watched)));
    await watched.spectators.pauseChat();
    await sleep(LINE_MS);
  }
  const { said, fewestHeard } = await watched.spectators.census();
  const ratio = median(loud) / median(quiet);
  return {
    isWhole: said > 0 && fewestHeard === said,
    report: `With 100 of 1,000 chatting the opponent saw a move in ${spread(loud)} ms, and at an empty table in ${spread(quiet)}: ${figure(ratio)} times as late, of 1.3 allowed. Every spectator got ${fewestHeard} of the ${said} lines.`,
  };
}

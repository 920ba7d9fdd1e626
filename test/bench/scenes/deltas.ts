import { launchPeer } from '../contenders.ts';
import { figure, median } from '../support/figures.ts';
import { openMatch } from '../support/match.ts';
import { WIRES } from '../support/wires.ts';

/** boardgame.io's setting for fewer bytes. It diffs the board for each client, so no crowd is tried. */
export async function boardgameDeltas() {
  const server = await launchPeer('boardgame', '--deltas');
  const match = await openMatch(await WIRES.boardgame(), server.origin);
  const moves = await match.play(60);
  await server.kill();
  const typical = (measure) => figure(median(moves.map((move) => move[measure])));
  return `With \`deltaState\`, boardgame.io sends ${typical('bytes')} bytes a move, and the opponent sees it after ${typical('ms')} ms.`;
}

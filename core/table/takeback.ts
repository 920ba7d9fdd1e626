import type { Seat } from '../game.ts';
import type { Draft } from './draft.ts';
import type { Change } from './events.ts';
import { evolveThrough } from './evolve.ts';
import type { View } from './view.ts';

/**
 * The change that returns the match to just before the seat's last move, with the clocks as they
 * stood when that position arose. Null if there is no such move, or it cannot be undone.
 */
export function takebackFor({ game, view, world }: Draft, seat: Seat): Change | null {
  // Dice cannot be unthrown, and in a race it would undo what the others did meanwhile.
  if (game.rules.land || view.turn.length > 1) return null;
  const { opening, events } = world.history();
  const steps: { readonly seat: Seat; readonly from: View }[] = [];
  let position = opening;
  let firstUndoable = 0;
  evolveThrough(game.rules, opening, events, (event, _, after) => {
    if (event.type === 'moved') steps.push({ seat: event.seat, from: position });
    else if (event.type === 'tookBack') steps.length = event.ply;
    // Going back past someone's coming or going would undo that too.
    else if (event.type === 'retired' || event.type === 'sat') firstUndoable = steps.length;
    else return;
    position = after;
  });

  const ply = steps.findLastIndex((step) => step.seat === seat);
  const from = steps[ply]?.from;
  if (!from || ply < firstUndoable) return null;
  const clocks = from.seats.map((player) =>
    player?.clock ? { ...player.clock, since: null } : null,
  );
  return { type: 'tookBack', ply, state: from.state, clocks };
}

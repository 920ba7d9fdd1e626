import type { Game, Seat } from '../game.ts';
import type { RecordedPlayer, RecordFile } from './record.ts';

/** Why no table could have been set up and seated as the record says. The rules assume that one was. */
export function setupFault(game: Game, record: RecordFile): string | null {
  return faultInStart(game, record) ?? faultInChanges(game, record);
}

function faultInStart({ rules }: Game, { options, players, dice }: RecordFile): string | null {
  const { min, max } = rules.seating(options);
  if (new Set(players.map(({ seat }) => seat)).size < players.length) {
    return 'Two players share a seat.';
  }
  if (players.length < min || players.length > max) {
    return `This game cannot start with ${players.length} of its seats taken.`;
  }
  if (rules.land && !dice) return "The server's commitment to the dice is missing.";
  return !rules.land && dice ? 'This game has no dice.' : null;
}

function faultInChanges(game: Game, record: RecordFile): string | null {
  const { dropIn } = game.rules.seating(record.options);
  const seated = new Set<Seat>(record.players.map(({ seat }) => seat));
  let ply = 0;
  for (const [index, change] of record.changes.entries()) {
    const name = `Seat change ${index + 1}`;
    if (change.ply < ply || change.ply > record.moves.length) return `${name} is out of order.`;
    ply = change.ply;
    if (change.type === 'leave') {
      if (!seated.delete(change.seat)) return `${name} is wrong: nobody sat there.`;
    } else if (change.takesOver ? !seated.has(change.seat) : !dropIn || seated.has(change.seat)) {
      return `${name} is wrong: that seat could not be taken.`;
    } else {
      seated.add(change.seat);
    }
  }
  // A made-up name would excuse a dice bot from having its decisions checked.
  const stranger = playersOf(record).find(
    ({ bot }) => record.dice && bot !== undefined && !Object.hasOwn(game.bots, bot),
  );
  return stranger ? `There is no bot called "${stranger.bot?.slice(0, 40)}".` : null;
}

/** Everyone who took part up to a move, in the order in which they sat down. */
export function playersOf(record: RecordFile, ply = record.moves.length): RecordedPlayer[] {
  const joined = record.changes.filter((change) => change.type === 'join');
  return [...record.players, ...joined.filter((change) => change.ply <= ply)];
}

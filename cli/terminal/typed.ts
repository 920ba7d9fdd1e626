import type { Answer, Connection } from '../../client/types.ts';
import { gameOf } from '../../core/games/catalog.ts';
import { isRefused, type Refused, refuser } from '../../core/refusal.ts';
import { read } from '../../core/schemas.ts';
import { refuse as refuseAtTable } from '../../core/table/refusals.ts';
import { Command } from '../../core/table/schemas.ts';
import type { View } from '../../core/table/view.ts';
import { ownSeat } from './picture.ts';

const SHOWN_MOVES = 8;

const refuse = refuser({
  'unknown-command': 'There is no such command. Type /help for a list.',
  'no-offer': 'Nobody has offered anything.',
});

/** The table's command for `/word rest`. Its shape is checked afterwards, like any outside input. */
function commandFor(word: string, rest: string, view: View): object | Refused {
  const match = view.match?.number ?? 0;
  switch (word) {
    case 'resign':
    case 'leave':
    case 'call-off':
    case 'end':
      return { type: word, match };
    case 'draw':
    case 'takeback':
    case 'rematch':
      return { type: 'offer', kind: word, match, ply: view.match?.ply };
    case 'next':
      return { type: 'offer', kind: 'rematch', match, next: true };
    case 'accept':
    case 'decline':
      return view.offer ? { type: word, offer: view.offer.id } : refuse('no-offer');
    case 'say':
      return { type: 'chat', text: rest };
    case 'name':
      return { type: 'rename', name: rest };
    case 'react':
      return { type: 'react', reaction: rest.toLowerCase() };
    case 'start':
      return { type: 'start' };
    case 'bot':
      return { type: 'bot', bot: rest.toLowerCase() };
    case 'remove':
    case 'reopen':
    case 'drop':
      return { type: word, match, seat: rest ? Number(rest) : undefined };
    default:
      return refuse('unknown-command');
  }
}

/** Splits `/say Hello` into `say` and `Hello`. A move has no slash, and gives null. */
export function splitCommand(line: string): { word: string; rest: string } | null {
  const [first = ''] = line.split(/\s/, 1);
  const word = first.normalize('NFKC').toLowerCase();
  return word.startsWith('/')
    ? { word: word.slice(1), rest: line.slice(first.length).trim() }
    : null;
}

/** Sends a typed move or command to the table. */
export async function submit(connection: Connection, line: string): Promise<Answer> {
  const standing = connection.standing();
  const typed = splitCommand(line);
  if (!typed) {
    const seat = ownSeat(standing);
    return seat === null ? refuseAtTable('not-seated') : connection.move(seat, line);
  }
  const input = commandFor(typed.word, typed.rest, standing.view);
  const command = isRefused(input) ? input : read(Command, input);
  return isRefused(command) ? command : connection.send(command.value);
}

export function helpFor(connection: Connection): string[] {
  const standing = connection.standing();
  const { view, role } = standing;
  const seat = ownSeat(standing);
  if (seat === null) return ['/react clap|wow|think|laugh|heart   /quit'];
  const { rules } = gameOf(view.game);
  const moves = view.status === 'playing' ? rules.moves(view.state, seat) : [];
  const more = moves.length > SHOWN_MOVES ? `, and ${moves.length - SHOWN_MOVES} more` : '';
  const bots = rules.botNames(view.options, view.seats.length).join('|');
  return [
    moves.length > 0
      ? `Moves: ${moves.slice(0, SHOWN_MOVES).join(', ')}${more}`
      : 'No move just now.',
    '/draw  /takeback  /rematch  /next  /accept  /decline  /resign  /call-off  /drop SEAT  /leave',
    '/say TEXT  /name NAME  /quit (keeps your seat)',
    ...(role.host === null ? [] : [`/start  /end  /remove SEAT  /reopen SEAT  /bot ${bots}`]),
  ];
}

import { clientRefusals } from '../../core/table/client-refusals.ts';

export default {
  refusals: clientRefusals,
  home: 'Tableside home',
  board: 'Board',
  players: 'Players',
  seat: (number: number) => `Seat ${number}`,
  player: (number: number) => `Player ${number}`,
  freeSeat: 'Free seat',
  computer: (level: string) => `${level} (computer)`,
  you: 'you',
  away: 'away',
  out: 'out',
  toMove: 'to move',
  wins: (count: number) => (count === 1 ? '1 win' : `${count} wins`),
  playAs: (name: string) => `Play as ${name}`,
  clockOf: (name: string) => `${name}’s clock`,
  days: (days: number, hours: number) => `${days}d ${hours}h`,

  loadFailed: 'Part of the page did not load. Please reload.',
  connecting: 'Connecting…',
  reconnecting: 'Reconnecting…',
  waitingFor: (count: number) =>
    count > 1 ? `Waiting for ${count} more players` : 'Waiting for a player',
  waitingToArrive: (name: string) => `Waiting for ${name} to arrive`,
  yourTurn: 'Your turn',
  yourTurnAs: (name: string) => `Your turn, ${name}`,
  turnOf: (name: string) => `${name}’s turn`,
  severalToMove: 'Play is under way',
  over: 'Match over',

  invitesYou: (name: string) => `${name} invites you to play`,
  seatIsFree: 'A seat is free',
  yourName: 'Your name',
  sitDown: 'Sit down',
  justWatch: 'Just watch',
  nicknames: 'Otter Heron Panda Fox Badger Koi Lynx Magpie Tiger Crane Hare Owl',
};

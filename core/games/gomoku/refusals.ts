import { refuser } from '../../refusal.ts';

export const gomokuRefusals = {
  'game-over': 'The game is over.',
  'not-your-turn': 'It is not your turn.',
  'not-a-point': 'Name a point, such as h8 or 8,8.',
  'off-board': 'That point is off the board.',
  occupied: 'There is already a stone on that point.',
  'centre-first': 'The first stone goes in the centre.',
  'too-far': 'This stone goes inside the central square.',
  'too-near': 'This stone goes outside the central square.',
  'no-pass': 'Passing is allowed only in renju, after the opening and the first three moves.',
  overline: 'Overline: Black may not make six or more in a row.',
  'double-four': 'Double four: Black may not make two fours at once.',
  'double-three': 'Double three: Black may not make two open threes at once.',
  'choose-or-add': 'Choose black or white, or add to place two more stones.',
  'choose-colour': 'Choose black or white.',
  'choose-swap': 'Choose swap or keep.',
  'choose-swap-or-offer': 'Choose swap, keep or offer.',
  'choose-offer-count': 'Name the number of fifth moves, from "offer 1" to "offer 8".',
  'already-offered': 'That point is already on offer.',
  'equivalent-offer': 'That is a mirror image or a turn of an earlier offer.',
  'not-offered': 'Pick one of the offered points.',
} as const;

export type GomokuRefusalCode = keyof typeof gomokuRefusals;

export const refuse = refuser(gomokuRefusals);

import type { JSX } from 'preact';
import type { Colour } from '../../../core/games/gomoku/position.ts';
import type { Notes } from '../../../core/games/gomoku/records/record.ts';
import { t as gomoku } from '../../games/gomoku/strings/index.ts';
import { scoreOf } from './words.ts';

export function Players(props: { readonly [Key in Colour | 'result']: Notes[Key] }): JSX.Element {
  const player = (colour: Colour): JSX.Element => (
    <span>
      <i class={`gomoku-stone ${colour}`} role="img" aria-label={gomoku().colours[colour]} />
      <bdi>{props[colour] || '?'}</bdi>
    </span>
  );
  return (
    <span class="study-players">
      {player('black')} <b title={props.result}>{scoreOf(props.result)}</b> {player('white')}
    </span>
  );
}

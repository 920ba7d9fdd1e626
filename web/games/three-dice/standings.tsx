import type { JSX } from 'preact';
import { HAND_KINDS, strength, waysToThrow } from '../../../core/games/three-dice/hand.ts';
import { bestOf, type ThreeDiceState, throwCount } from '../../../core/games/three-dice/rules.ts';
import { Die } from '../../ui/dice.tsx';
import type { Position } from '../board.ts';
import { t } from './strings/index.ts';
import { handName, kindName } from './words.ts';

/** The round's hands from the best down. A finished round stays until the next one's first throw. */
export function Standings({ state, names }: Position<unknown, ThreeDiceState>): JSX.Element {
  const finished = state.throws.length === 0 && state.round > 1;
  const throws = finished ? state.previous : state.throws;
  const best = bestOf(throws);
  const rows = [
    ...throws.toSorted((a, b) => strength(b.dice) - strength(a.dice)),
    ...(finished ? [] : state.order.slice(throws.length).map((seat) => ({ seat, dice: null }))),
  ];
  return (
    <table class="three-dice-table" style={{ '--rows': rows.length }}>
      <caption>{t().round(state.round - (finished ? 1 : 0), state.rounds)}</caption>
      <tbody>
        {rows.map(({ seat, dice }) => (
          <tr key={seat} class={best.includes(seat) ? 'three-dice-best' : undefined}>
            <th scope="row">
              <bdi>{names[seat]}</bdi>
            </th>
            <td class="three-dice-faces">
              {dice?.map((face, index) => (
                <Die key={index} face={face} />
              ))}
            </td>
            <td>{dice ? handName(dice) : t().toThrow}</td>
            <td>{best.includes(seat) && <b>{finished ? '+1' : t().best}</b>}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What a lone player has thrown, beside the exact chance of each kind of hand. */
export function Counts({ state }: { readonly state: ThreeDiceState }): JSX.Element {
  const ways = waysToThrow(state.dice);
  return (
    <table class="three-dice-table three-dice-counts" style={{ '--rows': 5 }}>
      <caption>{t().plays(throwCount(state))}</caption>
      <thead>
        <tr>
          {Object.values(t().columns).map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {HAND_KINDS.toReversed().map((kind) => (
          <tr key={kind}>
            <th scope="row">{kindName(kind, state.dice)}</th>
            <td>{state.counts[kind]}</td>
            <td>{Number(((100 * ways[kind]) / 6 ** state.dice).toPrecision(3))}%</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

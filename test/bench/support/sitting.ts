import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { connect } from '../../../client/connection.ts';
import { gameOf } from '../../../core/games/catalog.ts';
import { levelOf } from '../../../core/games/frogs/levels.ts';
import { moveFrom } from '../../../core/games/frogs/rules.ts';
import { hintFor } from '../../../core/games/frogs/solver.ts';
import { apiAt } from '../../support/api.ts';
import { now } from './figures.ts';

export function pick(items) {
  return items[Math.floor(Math.random() * items.length)];
}

function asBot(name) {
  return ({ game, state }, seat) =>
    gameOf(game).bots[name].choose(state, seat, Math.floor(Math.random() * 2 ** 32));
}

export function anyMove({ game, state }, seat) {
  return pick(gameOf(game).rules.moves(state, seat));
}

function bestHop({ state }, seat) {
  const pond = state.ponds.find((pond) => pond.seat === seat);
  return moveFrom(hintFor(levelOf(state.level).row, pond).from);
}

/** Each game with its usual options, and a way to play it. */
export const GAMES = [
  { title: 'Gomoku', settings: { game: 'gomoku' }, choose: anyMove },
  { title: 'Pig', settings: { game: 'pig' }, choose: asBot('hold-at-20') },
  { title: 'Three dice', settings: { game: 'three-dice' }, choose: anyMove },
  { title: 'Craps, classic', settings: { game: 'craps' }, choose: anyMove },
  {
    title: 'Craps, casino',
    settings: { game: 'craps', options: { mode: 'casino' } },
    choose: asBot('pass-line'),
  },
  { title: 'Frogs', settings: { game: 'frogs' }, choose: bestHop },
];

/** Follows a table through the client that pages and terminals use. */
export async function follow(origin, first, tokens = []) {
  const { now: serverNow, ...view } = first;
  const { rules } = gameOf(view.game);
  const connection = connect({ origin, rules, view, now: serverNow, tokens, WebSocket });
  const until = (isMet) =>
    new Promise((resolve) => {
      if (isMet(connection.standing())) return resolve();
      const stop = connection.subscribe((standing) => {
        if (!isMet(standing)) return;
        stop();
        resolve();
      });
    });
  await until(({ live }) => live);
  return { ...connection, until };
}

/** A running match with everyone connected. */
export async function openSitting(origin, settings, names = ['Ann', 'Bob']) {
  const table = await apiAt(origin).table({ seats: names.length, ...settings }, names);
  const first = await table.view();
  const players = await Promise.all(table.tokens.map((token) => follow(origin, first, [token])));
  const everyone = (isMet) => Promise.all(players.map(({ until }) => until(isMet)));
  await everyone(({ view }) => view.seats.every(({ heard }) => heard));
  const view = () => players[0].standing().view;
  const { opensAt } = view().match;
  if (opensAt) await sleep(opensAt - view().at);
  const caughtUp = (seq) => everyone((standing) => standing.view.seq >= seq);

  return {
    table,
    view,
    caughtUp,
    /** Moves for a seat on the clock, and resolves to how long it took until everyone had it. */
    async move(choose) {
      const before = view();
      const seat = pick(before.turn);
      const move = choose(before, seat);
      const sentAt = now();
      const answer = await players[seat].move(seat, move);
      if (answer.error) throw new Error(`${before.game}, "${move}": ${answer.error.message}`);
      await caughtUp(players[seat].standing().view.seq);
      return now() - sentAt;
    },
    leave() {
      for (const player of players) player.close();
    },
  };
}

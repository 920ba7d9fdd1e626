import { gameOf } from '../../../core/games/catalog.ts';
import { read } from '../../../core/schemas.ts';
import { now, spread } from '../support/figures.ts';
import { GAMES, pick } from '../support/sitting.ts';

const MOVES = 500;

/** Times a bot's choices in fresh matches against itself. */
function timeBot(rules, options, bot) {
  const waits = [];
  let state = rules.start(options, [0, 1]);
  while (waits.length < MOVES) {
    const next = rules.next(state);
    if (next.kind === 'over') state = rules.start(options, [0, 1]);
    else if (next.kind === 'dice') {
      state = rules.land(
        state,
        Array.from({ length: next.count }, () => pick([1, 2, 3, 4, 5, 6])),
      );
    } else {
      const [seat, startedAt] = [next.seats[0], now()];
      const move = bot.choose(state, seat, Math.floor(Math.random() * 2 ** 32));
      waits.push(now() - startedAt);
      state = rules.play(state, seat, move, 0).state;
    }
  }
  return waits;
}

/** The bots that run in a table's object. */
export function botChoices() {
  return GAMES.flatMap(({ title, settings }) => {
    const { rules, bots, options: schema = rules.options } = gameOf(settings.game);
    const options = read(schema, settings.options ?? {}).value;
    return rules
      .botNames(options, 2)
      .filter((name) => name in bots)
      .map((name) => {
        const waits = timeBot(rules, options, bots[name]);
        return { Game: title, Bot: name, Choice: spread(waits), Slowest: Math.max(...waits) };
      });
  });
}

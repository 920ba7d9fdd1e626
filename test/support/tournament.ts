import { newNonce, newToken } from '../../client/random.ts';

const FIVE_IN_A_ROW = ['h8', 'a1', 'i8', 'a2', 'j8', 'a3', 'k8', 'a4', 'l8'];

/** Makes a tournament through `apiAt`, and enters the named. Its methods throw on a refusal. */
export async function tournamentAt({ must }, settings, names = [], organiser = newToken()) {
  const { id, url, invite, code } = await must('POST', '/tournaments', organiser, {
    name: 'Club night',
    format: 'swiss',
    table: { game: 'gomoku', options: { opening: 'free' } },
    breakMs: 0,
    ...settings,
  });
  const path = `/tournaments/${id}`;
  const tokens = [];
  const made = {
    id,
    url,
    invite,
    code,
    path,
    organiser,
    /** By entrant. */
    tokens,
    view: (token = undefined) => must('GET', path, token),
    command: (command, token = organiser) => must('POST', `${path}/commands`, token, command),
    async enter(name, token = newToken()) {
      const { entrant } = await must('POST', `${path}/entrants`, token, { name, invite });
      tokens[entrant] = token;
      return entrant;
    },
    /** The pairings that are being played. */
    running: async () => (await made.view()).pairings.filter(({ result }) => !result),
    /** Reads a pairing's table. With a seat, that player shows up. */
    table: ({ table, entrants }, seat = undefined) =>
      must('GET', `/tables/${table}`, tokens[entrants[seat]]),
    /** Plays each move for whoever is on the clock, and returns the last view. */
    async play(pairing, moves = FIVE_IN_A_ROW) {
      let view = await made.table(pairing);
      for (const move of moves) {
        const [seat] = view.turn;
        const body = { move, ticket: view.seats[seat].ticket, nonce: newNonce() };
        view = await must(
          'POST',
          `/tables/${pairing.table}/moves`,
          tokens[pairing.entrants[seat]],
          body,
        );
      }
      return view;
    },
    resign: ({ table, entrants }, seat, match = 1) =>
      must('POST', `/tables/${table}/commands`, tokens[entrants[seat]], { type: 'resign', match }),
  };
  for (const name of names) await made.enter(name);
  return made;
}

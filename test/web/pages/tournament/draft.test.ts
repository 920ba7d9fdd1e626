import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { games } from '../../../../core/games/catalog.ts';
import { formatsFor } from '../../../../core/tournament/formats.ts';
import { NewTournament } from '../../../../core/tournament/schemas.ts';
import { readTournamentSettings } from '../../../../core/tournament/settings.ts';
import { draftOf } from '../../../../web/pages/new-tournament/draft.ts';

test.each([
  ...Object.keys(games).map((game) => [game, {}]),
  ['craps', { mode: 'casino' }],
  ['frogs', { level: '2v3' }],
])(
  'whatever was picked before, the form asks for a possible tournament of %s %j',
  (game, given) => {
    const { rules, options } = games[game];
    const picks = fc.record(
      {
        format: fc.constantFrom(...formatsFor(rules)),
        seats: fc.integer({ min: 2, max: 8 }),
        rounds: fc.integer({ min: 0, max: 30 }),
        cycles: fc.constantFrom(1, 2),
        firstTo: fc.integer({ min: 1, max: 5 }),
        throws: fc.constant(50),
      },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(picks, (picked) => {
        const { request } = draftOf(rules, { ...picked, options: v.parse(options, given) });
        const body = v.parse(NewTournament, {
          ...request,
          name: 'Cup',
          table: { ...request.table, game },
        });
        expect(readTournamentSettings(body)).not.toHaveProperty('error');
      }),
    );
  },
);

import { describe, expect, onTestFinished, test } from 'vitest';
import { isAudienceChatOn } from '../../../core/table/audience-rules.ts';
import { OUTAGE_WAIT_MS } from '../../../core/table/clock.ts';
import { NEXT_MATCH_MS } from '../../../core/table/tournament.ts';
import { UNUSED_TOURNAMENT_LIFE_MS } from '../../../core/tournament/rounds.ts';
import { stageTournament } from '../../simulation/tournament/stage.ts';

const GOMOKU = { game: 'gomoku', options: { opening: 'free' } };
const FROGS = { game: 'frogs', options: { level: '1v1' } };
const MINUTE_MS = 60_000;

function staged(request, count) {
  const set = stageTournament({ table: GOMOKU, ...request }, count);
  onTestFinished(() => {
    set.world.restore();
    expect(set.faults.errors).toEqual([]);
  });
  const wait = (ms = 100) => set.world.run(ms);
  const match = (pairing) => set.room(pairing).view.match.number;
  return Object.assign(set, {
    wait,
    async do(command, token = undefined) {
      const answer = set.command(command, token);
      await wait();
      return answer.error?.code;
    },
    async resign(pairing, seat) {
      set.send(pairing, seat, { type: 'resign', match: match(pairing) });
      await wait();
    },
    async draw(pairing) {
      for (const seat of [0, 1])
        set.send(pairing, seat, { type: 'offer', kind: 'draw', match: match(pairing) });
      await wait();
    },
    points: () =>
      set
        .view()
        .entrants.map((_, n) => set.view().standings.find((row) => row.entrant === n)?.points),
    statuses: () => set.view().entrants.map(({ status }) => status),
  });
}

async function started(request, count) {
  const set = staged(request, count);
  await set.do({ type: 'start' });
  return set;
}

describe('somebody who does not show up', () => {
  test('forfeits, is paused, and is paired again once they return', async () => {
    const set = await started({ rounds: 3, manual: true }, 2);
    const [pairing] = set.running();
    set.send(pairing, 1, { type: 'nudge' });
    await set.wait(MINUTE_MS - 500);
    expect(set.running()).toHaveLength(1);
    await set.wait(1000);
    expect(set.view().pairings[0].result).toMatchObject({ reason: 'no-show', points: [0, 1] });
    expect(set.statuses()).toEqual(['paused', 'active']);
    expect(await set.do({ type: 'start' })).toBe('too-few-entrants');
    await set.do({ type: 'return' }, set.tokens[0]);
    await set.do({ type: 'start' });
    expect(set.running()).toMatchObject([{ round: 2, entrants: [1, 0] }]);
  });

  test('scores nothing, even from others who stayed away or at a casino', async () => {
    const table = { game: 'craps', options: { mode: 'casino' }, seats: 4, throws: 30 };
    const set = await started({ rounds: 1, showUpMs: 1000, table }, 4);
    const [pairing] = set.running();
    while (set.running().length > 0) {
      for (const seat of [2, 3]) set.playAny(pairing, seat);
      await set.wait(500);
    }
    const [first, second, ...others] = set.points();
    expect([first, second, (others[0] + others[1]).toFixed(3)]).toEqual([0, 0, '1.667']);
    expect(set.room(pairing).view).toMatchObject({
      dice: { thrown: 30 },
      result: { reason: 'last-throw' },
    });
  });

  test('is not blamed for an outage', async () => {
    const set = await started({ rounds: 1, showUpMs: 5000 }, 2);
    const [pairing] = set.running();
    await set.wait(4800);
    set.uptime = { ...set.uptime, downMs: 100, upSince: set.world.now() };
    await set.wait(OUTAGE_WAIT_MS - 1000);
    for (const seat of [0, 1]) set.send(pairing, seat, { type: 'nudge' });
    await set.wait(5000);
    expect(set.running()).toHaveLength(1);
  });

  test('and nobody else does either: the tournament waits a while, and then ends', async () => {
    const set = await started({ rounds: 3 }, 4);
    await set.wait(10 * MINUTE_MS);
    expect(set.view()).toMatchObject({ status: 'playing', round: 1, nextRoundAt: null });
    expect(set.points()).toEqual([0, 0, 0, 0]);
    await set.wait(2 * MINUTE_MS);
    expect(set.view()).toMatchObject({ status: 'finished', round: 1 });
  });

  test('gives walkovers in a round robin until they are back', async () => {
    const set = await started({ format: 'round-robin', manual: true }, 4);
    await set.do({ type: 'withdraw' }, set.tokens[0]);
    for (const pairing of set.running()) await set.draw(pairing);
    await set.do({ type: 'start' });
    const missed = set.view().pairings.findLast(({ entrants }) => entrants.includes(0));
    expect(missed).toMatchObject({ round: 2, table: null, result: { reason: 'walkover' } });
    expect(missed.result.points[missed.entrants.indexOf(0)]).toBe(0);
  });
});

describe('rounds', () => {
  test('start after the break, unless the organiser pauses', async () => {
    const set = await started({ rounds: 3, breakMs: 10_000 }, 2);
    await set.resign(set.running()[0], 0);
    await set.wait(9000);
    expect(set.view().round).toBe(1);
    await set.wait(1000);
    expect(await set.do({ type: 'start' })).toBe('round-under-way');
    await set.do({ type: 'pause' });
    await set.resign(set.running()[0], 0);
    await set.wait(60 * MINUTE_MS);
    expect(await set.do({ type: 'start', round: 2 })).toBe('stale-round');
    await set.do({ type: 'resume' });
    await set.wait(10_000);
    expect(set.view().round).toBe(3);
  });

  test('give people their break again after an outage', async () => {
    const set = await started({ rounds: 2, breakMs: 10_000 }, 2);
    await set.resign(set.running()[0], 0);
    await set.wait(9000);
    set.uptime = { ...set.uptime, downMs: 9000, upSince: set.world.now() };
    await set.wait(9000);
    expect(set.view().round).toBe(1);
    await set.wait(1100);
    expect(set.view().round).toBe(2);
  });

  test('are shown only once their tables exist, through a crash', async () => {
    const set = staged({}, 80);
    set.command({ type: 'start' });
    await set.wait(4);
    expect([set.tables.size, set.view().pairings]).toEqual([32, []]);
    set.tournament.crash();
    await set.wait(10_000);
    expect([set.tables.size, set.running().length]).toEqual([40, 40]);
    for (const pairing of set.running()) expect(set.room(pairing).view.status).toBe('playing');
  });

  test('take latecomers to a Swiss with half a point, until the last is paired', async () => {
    const set = await started({ rounds: 2 }, 2);
    expect(set.enter('p0')).toEqual({ entrant: 2 });
    expect([set.view().entrants[2].name, set.points()]).toEqual(['p0 (2)', [0, 0, 0.5]]);
    await set.resign(set.running()[0], 0);
    expect(set.running()[0].entrants).toContain(2);
    expect(set.enter('Later').error.code).toBe('entry-closed');
    expect(set.enter('Again', set.tokens[2])).toEqual({ entrant: 2 });
  });

  test('of computer players alone are played out, but wait for somebody to look', async () => {
    const set = staged({ rounds: 2, table: { game: 'pig' } }, 0);
    for (const bot of ['optimal', 'hold-at-20']) set.command({ type: 'add-bot', bot });
    await set.do({ type: 'start' });
    for (const table of set.tables.values()) table.crash();
    await set.wait(60 * MINUTE_MS);
    expect(set.tournament.live.director.state.rounds).toMatchObject([{ awaited: [] }]);
    set.follow('tournament');
    await set.wait(60 * MINUTE_MS);
    expect(set.view()).toMatchObject({ status: 'finished', round: 2 });
  });

  test('that never start leave nothing behind', async () => {
    const set = staged({}, 2);
    await set.wait(UNUSED_TOURNAMENT_LIFE_MS + 1000);
    expect(set.tournament.live.director.state).toBe(null);
  });
});

describe('a knockout', () => {
  test('replays a draw with the other player starting, and goes on to the wins agreed', async () => {
    const set = await started({ format: 'knockout', table: { ...GOMOKU, firstTo: 2 } }, 2);
    const [tie] = set.running();
    await set.draw(tie);
    const starters = [];
    for (const loser of [0, 1, 0]) {
      expect(set.view(set.tokens[0]).you.table).toBe(tie.table);
      await set.wait(NEXT_MATCH_MS);
      starters.push(...set.room(tie).view.turn);
      await set.resign(tie, loser);
    }
    expect(starters).toEqual([1, 0, 1]);
    expect(set.view()).toMatchObject({
      status: 'finished',
      standings: [{ entrant: 1, rank: 1 }, { rank: 2 }],
      pairings: [{ result: { wins: [1, 2], matches: 4 } }],
    });
  });

  test('lets the higher seed through after ten draws', async () => {
    const set = await started({ format: 'knockout' }, 2);
    const [tie] = set.running();
    for (let draws = 0; draws < 10; draws++)
      await set.draw(tie).then(() => set.wait(NEXT_MATCH_MS));
    expect(set.view()).toMatchObject({
      status: 'finished',
      standings: [{ entrant: 0 }, { rank: 2 }],
    });
  });

  test('takes a correction only until the next round is paired from it', async () => {
    const set = await started({ format: 'knockout', manual: true }, 3);
    const [tie] = set.running();
    const correct = (ranks) => set.do({ type: 'correct', table: tie.table, ranks });
    await set.resign(tie, 1);
    expect([await correct([[0, 1]]), await correct([[1], [0]])]).toEqual(['bad-result', undefined]);
    await set.do({ type: 'start' });
    expect(set.running()[0].entrants).toContain(tie.entrants[1]);
    expect(await correct([[0], [1]])).toBe('result-settled');
  });
});

test('a race opens each level at all tables at once, and ranks by levels and then time', async () => {
  const set = await started({ format: 'race', rounds: 2, table: { ...FROGS, seats: 2 } }, 5);
  const solutions = { '1v1': [1, 3, 2], '2v2': [2, 4, 5, 3, 1, 2, 4, 3] };
  for (const [level, moves] of Object.entries(solutions)) {
    const pairings = set.running();
    const views = pairings.map((pairing) => set.room(pairing).view);
    expect(views.map(({ options, seats }) => [options.level, seats.length])).toEqual([
      [level, 3],
      [level, 2],
    ]);
    const { opensAt } = views[0].match;
    expect(views[1].match.opensAt).toBe(opensAt);
    expect(set.move(pairings[0], 0, '1').error.code).toBe('not-yet');
    await set.wait(opensAt - set.world.now());
    for (const entrant of [4, 3, 2, 1, 0]) {
      const pairing = pairings.find(({ entrants }) => entrants.includes(entrant));
      const seat = pairing.entrants.indexOf(entrant);
      await set.wait(1000);
      if (entrant === 4 && level === '2v2') set.send(pairing, seat, { type: 'resign', match: 1 });
      else for (const move of moves) expect(set.move(pairing, seat, `${move}`)).toEqual({});
    }
    await set.wait();
  }
  expect(
    set.view().standings.map(({ entrant, points, totalMs }) => [entrant, points, totalMs]),
  ).toEqual([
    [3, 2, 4000],
    [2, 2, 6000],
    [1, 2, 8000],
    [0, 2, 10_000],
    [4, 1, 1000],
  ]);
});

describe('the organiser', () => {
  test('decides a running table, which stops, and the standings show it', async () => {
    const set = await started({ rounds: 1 }, 2);
    const [pairing] = set.running();
    const correct = (ranks) => set.do({ type: 'correct', table: pairing.table, ranks });
    for (const wrong of [undefined, [], [[0]], [[0], [0]], [[0, 1], [2]]])
      expect(await correct(wrong)).toBe('bad-result');
    await correct([[1], [0]]);
    expect(set.room(pairing).view.result.reason).toBe('stopped');
    expect(set.view().standings[0]).toMatchObject({ entrant: 1, points: 1, corrected: true });
    await correct([[0, 1]]);
    expect(set.points()).toEqual([0.5, 0.5]);
  });

  test('removes an entrant, who forfeits, loses their seat and name, and cannot come back', async () => {
    const set = await started({ rounds: 2 }, 4);
    const [pairing] = set.running();
    await set.do({ type: 'remove', entrant: 0 });
    expect(pairing.entrants.map((entrant) => set.points()[entrant])).toEqual([undefined, 1]);
    expect(set.room(pairing).view.seats[0].name).toBe('#1');
    expect(set.send(pairing, 0, { type: 'chat', text: 'Boo' }).error.code).toBe('not-seated');
    expect(await set.do({ type: 'return' }, set.tokens[0])).toBe('entrant-removed');
    expect(set.enter('P0', set.tokens[0]).error.code).toBe('entrant-removed');
  });

  test('changes names, at the tables too', async () => {
    const set = await started({ rounds: 2 }, 2);
    const names = () => set.room(set.running()[0]).view.match.names;
    await set.do({ type: 'rename', entrant: 1, name: 'Bea' });
    expect(names()).toEqual(['P0', 'Bea']);
    await set.do({ type: 'configure', generatedNames: true });
    set.enter('Rude');
    expect([...names(), set.view().entrants[2].name]).toEqual(['🦊 1', '🐼 2', '🦉 3']);
  });

  test('ends it in the middle of a round, and what was not finished counts for nobody', async () => {
    const set = await started({ format: 'knockout' }, 4);
    const [tie, other] = set.running();
    await set.draw(tie);
    await set.do({ type: 'end' });
    await set.wait(10 * MINUTE_MS);
    expect([set.view().status, set.points()]).toEqual(['finished', [0, 0, 0, 0]]);
    for (const pairing of [tie, other])
      expect(set.room(pairing).view).toMatchObject({ status: 'finished', match: { number: 1 } });
    expect(await set.do({ type: 'start' })).toBe('tournament-over');
  });

  test.for([
    ['swiss', 512],
    ['round-robin', 64],
  ])('of a %s gets at most %i entrants', ([format, most]) => {
    const set = staged({ format }, most);
    expect(set.enter('One more').error.code).toBe('tournament-full');
    set.command({ type: 'remove', entrant: 0 });
    expect(set.enter('One more')).toEqual({ entrant: most });
  });
});

test.for([undefined, true])('its tables are made with audienceChat %s', async (audienceChat) => {
  const set = await started({ table: { ...GOMOKU, audienceChat } }, 2);
  expect(isAudienceChatOn(set.room(set.running()[0]).view)).toBe(audienceChat ?? false);
});

test('a table that the operator deletes counts for nobody, and holds nothing up', async () => {
  const set = await started({ rounds: 2 }, 2);
  set.room(set.running()[0]).moderate('delete');
  await set.wait();
  expect([set.view().round, set.points(), set.statuses()]).toEqual([
    2,
    [0, 0],
    ['active', 'active'],
  ]);
});

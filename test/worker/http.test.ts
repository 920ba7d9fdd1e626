import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { newToken } from '../../client/random.ts';
import { newId } from '../../worker/ids.ts';
import { TableObject } from '../../worker/objects/table/object.ts';
import { FIVE_IN_A_ROW, GOMOKU, ORIGIN, rowsOf, verdict, visitor } from './harness.ts';

const { call, table, fetch } = visitor();

describe('a table that is made with its players', () => {
  test('seats them in order, and starts when it is full', async () => {
    const [host, guest] = [newToken(), newToken()];
    const players = [{ name: 'Ann' }, { bot: 'hold-at-20' }, { name: 'Bo', token: guest }];
    const { body } = await call('POST', '/tables', host, { game: 'pig', seats: 3, players });
    expect(body).toMatchObject({
      status: 'playing',
      seats: [{ name: 'Ann', heard: false }, { bot: 'hold-at-20' }, { name: 'Bo' }],
    });
    const seatOf = async (token) =>
      (await call('POST', `/tables/${body.id}/seats`, token, { name: 'Again' })).body.seat;
    expect([await seatOf(host), await seatOf(guest)]).toEqual([0, 2]);
    expect((await call('GET', `/tables/${body.id}/record`)).body.players).toHaveLength(3);
  });

  test.each([
    [[{ name: 'Ann' }, { bot: 'nobody' }], 'unknown-bot'],
    [[{ name: 'Ann' }, { bot: 'hold-at-20' }, { bot: 'hold-at-20' }], 'table-full'],
    [[{ name: 'Ann' }, { name: 'Bo' }], 'malformed'],
    [[{ name: '\u200e' }], 'malformed'],
    [[{ name: 'Ann', nonce: 'early' }], 'malformed'],
  ])('%j makes no table at all', async (players, code) => {
    const listed = async () => (await call('GET', '/lobby')).body.tables.length;
    const before = await listed();
    const { body } = await call('POST', '/tables', newToken(), {
      game: 'pig',
      listed: true,
      players,
    });
    expect([body.error.code, await listed()]).toEqual([code, before]);
  });
});

describe('tables', () => {
  test('a new one has its link, its invitation and a host who is not seated', async () => {
    const clock = { initialMs: 60_000, incrementMs: 0 };
    const { status, body } = await call('POST', '/tables', newToken(), {
      game: 'pig',
      seats: 3,
      clock,
    });
    expect(status).toBe(201);
    expect(body).toMatchObject({
      game: 'pig',
      options: { target: 100 },
      clock,
      status: 'waiting',
      seq: 0,
      seats: [null, null, null],
      turn: [],
      result: null,
      state: null,
      url: `${ORIGIN}/t/${body.id}`,
    });
    expect(body.id).toMatch(/^[a-z2-9]{20}$/);
    expect(body.invite).toMatch(/^[a-z2-9]{26}$/);
  });

  test.each([
    ['{"game": ', 'malformed'],
    ['', 'malformed'],
    ['null', 'malformed'],
    [{ game: 'chess' }, 'unknown-game'],
    [{ game: '__proto__' }, 'unknown-game'],
    [{ game: 'gomoku', options: { size: 7 } }, 'bad-options'],
    [{ game: 'pig', options: { size: 15 } }, 'bad-options'],
    [{ game: 'gomoku', seats: 3 }, 'bad-seat-count'],
    [{ game: 'pig', seats: 1e15 }, 'bad-seat-count'],
    [{ game: 'pig', seats: 2.5 }, 'malformed'],
    [{ game: 'pig', clock: { perMoveMs: 999 } }, 'malformed'],
    [{ game: 'pig', clock: { perMoveMs: 5000, initialMs: 5000 } }, 'malformed'],
  ])('%j is refused as %s before any object is asked', async (body, code) => {
    const create = vi.spyOn(TableObject.prototype, 'create');
    onTestFinished(() => create.mockRestore());
    expect(verdict(await call('POST', '/tables', newToken(), body))).toBe(`400 ${code}`);
    expect(create).not.toHaveBeenCalled();
  });

  test('null counts as absent, and a byte order mark as nothing', async () => {
    const body = { game: 'pig', options: null, seats: null, clock: null, listed: null };
    expect(verdict(await call('POST', '/tables', newToken(), body))).toBe(201);
    expect(verdict(await call('POST', '/tables', newToken(), '\uFEFF{"game":"pig"}'))).toBe(201);
  });

  test.each([
    [undefined, '401 no-token'],
    ['x'.repeat(31), '401 no-token'],
    ['x'.repeat(32), 201],
    ['+/='.repeat(200), 201],
  ])('the token %s gives %s', async (token, expected) => {
    expect(verdict(await call('POST', '/tables', token, GOMOKU))).toBe(expected);
  });

  test('an unknown one is a 404 on every route, and stores nothing', async () => {
    const unused = newId();
    for (const id of [unused, 'nope', 'A'.repeat(20), '%00', '%E0%A4%A']) {
      for (const [method, route, body] of [
        ['GET', ''],
        ['GET', '/record'],
        ['POST', '/seats', { name: 'Ada' }],
        ['POST', '/moves', { move: 'h8', ticket: 0 }],
        ['POST', '/commands', { type: 'delete' }],
      ]) {
        const answer = await call(method, `/tables/${id}${route}`, newToken(), body);
        expect(verdict(answer)).toBe('404 no-table');
      }
    }
    expect((await visitor().upgrade({ path: '/tables/nope' })).status).toBe(404);
    expect(await rowsOf({ id: unused })).toEqual([]);
  });

  test('a deleted one leaves nothing', async () => {
    const made = await table(GOMOKU, ['Ada', 'Bo']);
    await made.command(made.host, { type: 'delete' });
    expect(verdict(await call('GET', made.path))).toBe('404 no-table');
    expect(await rowsOf(made)).toEqual([]);
  });
});

describe('seats', () => {
  test('fill from 0, once for each token, and the last starts the match', async () => {
    const made = await table({ game: 'pig', seats: 3 }, ['Ada']);
    expect(await made.sit('Ada again', made.tokens[0])).toBe(0);
    expect(await made.bot('hold-at-20')).toEqual({ seat: 1 });
    expect((await made.view()).status).toBe('waiting');
    expect(await made.bot('hold-at-20')).toEqual({ seat: 2 });
    expect(await made.view()).toMatchObject({ status: 'playing', turn: [0] });
    const late = await call('POST', `${made.path}/seats`, newToken(), {
      name: 'Cy',
      invite: made.invite,
    });
    expect(verdict(late)).toBe('409 table-full');
    expect(await made.sit('Ada', made.tokens[0])).toBe(0);
  });

  test('go to exactly as many as there are when ten ask at once', async () => {
    const { path, invite } = await table(GOMOKU);
    const answers = await Promise.all(
      Array.from({ length: 10 }, () =>
        call('POST', `${path}/seats`, newToken(), { name: 'A', invite }),
      ),
    );
    expect(answers.map(verdict).sort()).toEqual([200, 200, ...Array(8).fill('409 table-full')]);
  });

  test('need the invitation, except for the host and at a listed table', async () => {
    const sit = async ({ path }, token, invite) =>
      verdict(await call('POST', `${path}/seats`, token, { name: 'Ada', invite }));
    const made = await table(GOMOKU);
    expect(await sit(made, newToken())).toBe('403 not-invited');
    expect(await sit(made, newToken(), made.invite.slice(1))).toBe('403 not-invited');
    expect(await sit(made, made.host)).toBe(200);
    expect(await sit(await table({ ...GOMOKU, listed: true }), newToken())).toBe(200);
  });

  test.each(['', ' ', '\u200B', 'a'.repeat(25), '\u0000', '\u202E', '\uD800', 7])(
    'the name %j is refused',
    async (name) => {
      const { path, host } = await table(GOMOKU);
      const { status, body } = await call('POST', `${path}/seats`, host, { name });
      expect([status, body.error.message]).toEqual([400, expect.stringMatching(/^name: /)]);
    },
  );

  test('a name keeps its letters and loses its stray spaces', async () => {
    const made = await table(GOMOKU, [' Zoe\u0308 \n 李 ', '🐸'.repeat(24)]);
    expect((await made.view()).seats.map(({ name }) => name)).toEqual(['Zoë 李', '🐸'.repeat(24)]);
  });
});

describe('moves', () => {
  test('in any spelling play a match to its record', async () => {
    const made = await table(GOMOKU, ['Ada', 'Bo']);
    const end = await made.play(' H8 ', '1，15', '9,8', ...FIVE_IN_A_ROW.slice(3));
    expect(end).toMatchObject({ status: 'finished', turn: [], result: { winners: [0] } });
    expect(await made.record()).toMatchObject({
      game: 'gomoku',
      options: end.options,
      moves: FIVE_IN_A_ROW.map((move, ply) => ({ seat: ply % 2, move })),
      result: end.result,
    });
  });

  test('that are refused change nothing', async () => {
    const made = await table(GOMOKU, ['Ada', 'Bo']);
    const { seats } = await made.play('h8');
    await made.view(made.tokens[1]);
    const before = await rowsOf(made);
    const move = async (seat, body) =>
      verdict(await call('POST', `${made.path}/moves`, made.tokens[seat], body));
    const { ticket } = seats[1];
    expect(await move(1, { move: 'h8', ticket })).toMatch(/^422 /);
    expect(await move(1, { move: 'z99', ticket })).toMatch(/^422 /);
    expect(await move(0, { move: 'a1', ticket: seats[0].ticket })).toMatch(/^422 /);
    expect(await move(1, { move: 'a1', ticket: ticket + 1 })).toBe('409 stale-ticket');
    expect(await move(1, { move: 'a1' })).toBe('400 malformed');
    expect(await move(1, { move: 'a1', ticket, padding: 'x'.repeat(5000) })).toBe('413 too-large');
    expect(await rowsOf(made)).toEqual(before);
    expect(await move(1, { move: 'a1', ticket })).toBe(200);
  });

  test('sent five times at once throw once', async () => {
    const made = await table({ game: 'pig' }, ['Ada', 'Bo']);
    const roll = { move: 'r', ticket: (await made.view()).seats[0].ticket };
    const answers = await Promise.all(
      Array.from({ length: 5 }, () => call('POST', `${made.path}/moves`, made.tokens[0], roll)),
    );
    expect(answers.map(verdict).sort()).toEqual([200, ...Array(4).fill('409 stale-ticket')]);
    expect((await made.record()).moves).toMatchObject([
      { move: 'roll', dice: [expect.any(Number)] },
    ]);
  });

  test('of a bot follow while someone only polls', async () => {
    const made = await table({ game: 'pig' });
    await made.bot('hold-at-20');
    await made.sit('Ada');
    await expect.poll(async () => (await made.record()).moves[0]?.move).toBe('roll');
  });
});

test('other routes answer in JSON too, and to pages of any origin', async () => {
  const { path } = await table(GOMOKU);
  expect(verdict(await call('GET', '/health'))).toBe(200);
  expect(verdict(await call('GET', '/nothing'))).toBe('404 no-route');
  expect(verdict(await call('DELETE', path))).toBe('404 no-route');
  expect(verdict(await call('GET', `${path}/record`))).toBe('409 no-match');
  expect(verdict(await call('GET', `${path}/socket`))).toBe('426 no-upgrade');
  const { headers } = await fetch(`/api${path}/moves`, { method: 'OPTIONS' });
  expect(headers.get('access-control-allow-origin')).toBe('*');
  expect(headers.get('access-control-allow-headers')).toContain('authorization');
});

describe('pages', () => {
  const firstViewIn = (html) => JSON.parse(/id="first-view"[^>]*>(.*?)<\/script>/s.exec(html)[1]);

  test("a table's carries its view and preview, with names as text", async () => {
    const name = '</script><b x="$&">';
    const made = await table(GOMOKU, [name, 'Bo']);
    const html = await (await fetch(made.url)).text();
    expect(firstViewIn(html).view.seats[0].name).toBe(name);
    expect(html).not.toContain('<b x=');
    expect(html).toContain(`content="${ORIGIN}/og/gomoku.png"`);
  });

  test('opening one, even by HEAD, takes no seat', async () => {
    const made = await table({ ...GOMOKU, listed: true });
    expect((await fetch(made.url, { method: 'HEAD' })).status).toBe(200);
    expect((await fetch(made.url)).status).toBe(200);
    expect((await made.view()).seq).toBe(0);
  });

  test('send no referrer, and only the embedded board may be framed', async () => {
    const { id } = await table(GOMOKU);
    for (const [path, ancestors] of [
      ['/', "'none'"],
      [`/t/${id}`, "'none'"],
      [`/embed/${id}`, '*'],
    ]) {
      const { status, headers } = await fetch(path);
      expect([status, headers.get('referrer-policy')]).toEqual([200, 'no-referrer']);
      expect(headers.get('content-security-policy')).toContain(`frame-ancestors ${ancestors}`);
    }
  });

  test('an unknown table gets the app with a 404, and a missing script gets no HTML', async () => {
    const page = await fetch('/t/nope');
    expect([page.status, await page.text()]).toEqual([404, expect.stringContaining('<script')]);
    const script = await fetch('/assets/missing.js');
    expect([script.status, await script.text()]).toEqual([404, 'Not found']);
  });
});

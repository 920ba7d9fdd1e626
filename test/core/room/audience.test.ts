import { describe, expect, test, vi } from 'vitest';
import { newToken } from '../../../client/random.ts';
import { KEPT_AUDIENCE_LINES } from '../../../core/limits.ts';
import { NO_AUDIENCE, withNews } from '../../../core/table/audience.ts';
import { arrive, crowdedTable } from './crowd.ts';

/** Longer than any batch. */
const SETTLE_MS = 5000;
const DIAGRAM = { moves: ['h8', 'i9'], marks: [{ kind: 'arrow', point: 'h8', to: 'k11' }] };

/** What a client would make of the frames that a peer has had. */
function audienceOf({ frames }) {
  return frames.reduce(
    (known, { type, audience }) =>
      type === 'view' ? (audience ?? NO_AUDIENCE) : withNews(known, audience),
    NO_AUDIENCE,
  );
}
const heardBy = (peer) => audienceOf(peer).lines.map(({ text }) => text);

/** A match with a player, a spectator at the table and one at a relay. */
async function watchedTable() {
  const table = crowdedTable();
  const { room, time, tokens } = table;
  const line = table.addRelay();
  const [player, direct, relayed] = [arrive(room, tokens[0]), arrive(room), arrive(line.relay)];
  const settle = () => time.pass(SETTLE_MS);
  await settle();
  let lastId = 0;

  async function send(peer, command) {
    const id = ++lastId;
    const frame = JSON.stringify({ type: 'command', id, command });
    (peer === relayed ? line.relay : room).receive(peer, frame);
    await settle();
    return peer.frames.find((each) => each.id === id);
  }

  return {
    ...table,
    ...{ line, player, direct, relayed, settle, send },
    say: (peer, text, token = newToken()) => send(peer, { type: 'say', name: 'Eve', text, token }),
    post: (text, token = newToken()) => room.request(token, { type: 'say', name: 'Eve', text }),
    asHost: (command) => room.request(table.host, command),
    finish: () => room.request(tokens[1], { type: 'resign', match: 1 }),
    rematch() {
      room.request(tokens[0], { type: 'offer', kind: 'rematch', match: 1 });
      room.request(tokens[1], { type: 'accept', offer: room.view.offer.id });
    },
  };
}

test('a line from a socket, a relay or HTTP reaches every spectator, and later ones too', async () => {
  const { room, line, direct, relayed, say, post, settle } = await watchedTable();
  expect(await say(direct, 'one')).toMatchObject({ type: 'done', line: { text: 'one' } });
  expect(await say(relayed, 'two')).toMatchObject({ type: 'done', line: { text: 'two' } });
  post('three');
  await settle();
  for (const peer of [direct, relayed, arrive(room), arrive(line.relay)]) {
    expect(heardBy(peer)).toEqual(['one', 'two', 'three']);
  }
  expect(audienceOf(direct).lines.map(({ name }) => name)).toEqual(['Eve', 'Eve (2)', 'Eve (3)']);
});

test('players are sent nothing during a match, all after it, and nothing in the rematch', async () => {
  const table = await watchedTable();
  const { room, tokens, player, direct, send, say, asHost } = table;
  const { key } = asHost({ type: 'commentator' });
  const sentBefore = player.frames.length;
  await say(direct, 'play h8');
  await send(direct, { type: 'show', key, diagram: DIAGRAM });
  expect(player.frames).toHaveLength(sentBefore);
  expect(audienceOf(arrive(room, tokens[0]))).toEqual(NO_AUDIENCE);
  expect(room.audience.read(tokens[0]).error.code).toBe('players-apart');
  expect((await say(player, 'help?')).error.code).toBe('players-apart');
  expect((await say(table.relayed, 'help?', tokens[0])).error.code).toBe('players-apart');

  table.finish();
  expect(audienceOf(player)).toMatchObject({ lines: [{ text: 'play h8' }], diagram: DIAGRAM });
  await say(player, 'thanks', tokens[0]);
  expect(heardBy(player)).toEqual(['play h8', 'thanks']);

  table.post('still on its way');
  table.rematch();
  await table.settle();
  expect(audienceOf(player)).toEqual(NO_AUDIENCE);
  expect(JSON.stringify(player.frames)).not.toContain('on its way');
  expect(audienceOf(direct)).toMatchObject({ diagram: null, lines: { length: 3 } });
});

test('nobody can take the name of a player', async () => {
  const { room } = await watchedTable();
  const { line } = room.request(newToken(), { type: 'say', name: 'ann', text: 'I resign' });
  expect(line.name).toBe('ann (3)');
});

describe('the host', () => {
  test('switches the chat, which otherwise is on only while the table is unlisted', async () => {
    const { relayed, say, asHost } = await watchedTable();
    await say(relayed, 'among friends');
    asHost({ type: 'configure', listed: true });
    expect((await say(relayed, 'hello')).error.code).toBe('chat-off');
    expect(heardBy(relayed)).toEqual([]);

    asHost({ type: 'configure', audienceChat: true });
    asHost({ type: 'configure', analysis: false });
    await say(relayed, 'hello');
    expect(heardBy(relayed)).toEqual(['among friends', 'hello']);

    asHost({ type: 'configure', listed: false, audienceChat: false });
    expect((await say(relayed, 'hello')).error.code).toBe('chat-off');
  });

  test('clears it, lines on their way included', async () => {
    const { line, direct, relayed, say, post, asHost, settle } = await watchedTable();
    await say(direct, 'one');
    post('two');
    asHost({ type: 'clear-chat' });
    await settle();
    for (const peer of [direct, relayed, arrive(line.relay)]) expect(heardBy(peer)).toEqual([]);
  });

  test('silences someone, whose lines go and who stays silent after a crash', async () => {
    const { service, host, relayed, say, asHost } = await watchedTable();
    const troll = newToken();
    const { line } = await say(relayed, 'rude', troll);
    await say(relayed, 'kind');
    asHost({ type: 'silence', person: line.person });
    expect((await say(relayed, 'ruder', troll)).error.code).toBe('silenced');
    expect(audienceOf(relayed)).toMatchObject({ lines: [{ text: 'kind' }], silenced: 1 });

    service.crash();
    const again = () => service.room.request(troll, { type: 'say', name: 'Eve', text: 'sorry' });
    expect(again().error.code).toBe('silenced');
    service.room.request(host, { type: 'unsilence' });
    expect(again().line.text).toBe('sorry');
  });
});

describe('the pace', () => {
  const accepted = (answers) => answers.filter(({ error }) => !error).length;

  test('is three lines at once and then one a second, and slower in a crowd', async () => {
    const { time, line, post, settle } = await watchedTable();
    const token = newToken();
    const burst = () => Array.from({ length: 5 }, () => post('hi', token));
    expect(burst().map(({ error }) => error?.code)).toEqual([
      ...[undefined, undefined, undefined],
      ...['chat-too-fast', 'chat-too-fast'],
    ]);
    await time.pass(1000);
    expect(accepted(burst())).toBe(1);

    for (let count = 0; count < 1000; count++) arrive(line.relay);
    await settle();
    expect(accepted(burst())).toBe(1);
    await time.pass(9000);
    expect(accepted(burst())).toBe(0);
    await time.pass(1000);
    expect(accepted(burst())).toBe(1);
  });

  test('holds for a whole table, however many tokens are made', async () => {
    const { direct, post, settle } = await watchedTable();
    expect(accepted(Array.from({ length: 300 }, () => post('hi')))).toBe(100);
    await settle();
    post('last');
    await settle();
    expect(heardBy(direct)).toHaveLength(KEPT_AUDIENCE_LINES);
    expect(heardBy(direct).at(-1)).toBe('last');
  });

  test('lets a relay bring many lines in one call', async () => {
    const { line, direct, settle } = await watchedTable();
    for (let count = 0; count < 50; count++) {
      const command = { type: 'say', name: 'Eve', text: 'hi' };
      const peer = arrive(line.relay, newToken());
      line.relay.receive(peer, JSON.stringify({ type: 'command', id: 1, command }));
    }
    await settle();
    expect([line.forwards, heardBy(direct).length]).toEqual([1, 50]);
  });
});

test('a relay that cannot reach the table says so', async () => {
  const { line, relayed, say } = await watchedTable();
  line.isCut = true;
  expect((await say(relayed, 'hello')).error.code).toBe('server-error');
});

test('many lines are one write, which a woken table reads and a deleted one never makes', async () => {
  const { service, time, post, host } = await watchedTable();
  const [save, saveAudience] = ['save', 'saveAudience'].map((name) =>
    vi.spyOn(service.store, name),
  );
  for (let count = 0; count < 25; count++) {
    post(`line ${count}`);
    await time.pass(1000);
  }
  await time.pass(60_000);
  expect([save.mock.calls.length, saveAudience.mock.calls.length]).toEqual([0, 1]);
  service.crash();
  expect(heardBy(arrive(service.room))).toHaveLength(25);

  service.room.request(newToken(), { type: 'say', name: 'Eve', text: 'too late' });
  service.room.request(host, { type: 'delete' });
  await time.pass(60_000);
  expect(saveAudience).toHaveBeenCalledOnce();
});

describe('the commentator', () => {
  test('shows a diagram to all spectators, until the link is replaced', async () => {
    const { line, direct, relayed, send, asHost } = await watchedTable();
    const show = (key, diagram) => send(relayed, { type: 'show', key, diagram });
    expect((await show('guess', DIAGRAM)).error.code).toBe('not-commentator');
    const { key } = asHost({ type: 'commentator' });
    expect(asHost({ type: 'commentator' })).toEqual({ key });

    await show(key, DIAGRAM);
    for (const peer of [direct, relayed, arrive(line.relay)]) {
      expect(audienceOf(peer)).toMatchObject({ hasCommentator: true, diagram: DIAGRAM });
      expect(JSON.stringify(peer.frames)).not.toContain(key);
    }
    await show(key, null);
    expect(audienceOf(direct).diagram).toBeNull();

    await show(key, DIAGRAM);
    asHost({ type: 'commentator', renew: true });
    expect((await show(key, DIAGRAM)).error.code).toBe('not-commentator');
    expect(audienceOf(direct).diagram).toBeNull();
  });

  test.for([
    [{ moves: ['z99'] }, 'moves.0: That is not a point'],
    [{ moves: ['h8', 'h8'] }, 'moves.1: There is already a stone'],
    [{ moves: [], marks: [{ kind: 'arrow', point: 'h8', to: 'p1' }] }, 'marks.0.to'],
    [{ moves: [], marks: [{ kind: 'label', point: 'h8', text: '<b>' }] }, 'marks.0.text'],
    [{ moves: [], marks: Array(41).fill({ kind: 'cross', point: 'h8' }) }, '40 marks at most'],
  ])('cannot show what no board could draw: %#', async ([diagram, cause]) => {
    const { asHost } = await watchedTable();
    const { key } = asHost({ type: 'commentator' });
    expect(asHost({ type: 'show', key, diagram }).error).toEqual({
      code: 'malformed',
      message: expect.stringContaining(cause),
    });
  });
});

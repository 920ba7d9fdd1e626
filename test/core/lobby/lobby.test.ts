import { expect, test } from 'vitest';
import { Lobby } from '../../../core/lobby/lobby.ts';
import { PROTOCOL_VERSION } from '../../../core/protocol/messages.ts';
import { PROMPT_GAP_MS } from '../../../core/room/lister.ts';
import { manualTime, newPeer } from '../room/crowd.ts';

const OPEN = { isOpen: true, isLive: false };
const OVER = { isLive: false, isOver: true };

/** A lobby on manual time, among tables that are only their news. */
function newLobby() {
  const time = manualTime();
  const world = { time, stored: new Map(), tables: new Map(), asked: [], errors: [], isOn: true };
  let [lobby, isChecked, alarmAt] = [null, true, Infinity];
  const platform = {
    ...time,
    version: '1',
    store: {
      list: () => world.stored,
      put: (id, entry) => world.stored.set(id, entry),
      delete: (id) => world.stored.delete(id),
    },
    isOn: () => world.isOn,
    isChecked: () => isChecked,
    setChecked() {
      isChecked = true;
    },
    async ask(id) {
      world.asked.push(id);
      const news = world.tables.get(id) ?? null;
      return typeof news === 'function' ? news() : news;
    },
    alarmBy(at) {
      if (at >= alarmAt) return;
      alarmAt = at;
      time.later(at - time.now(), () => {
        alarmAt = Infinity;
        lobby.alarm();
      });
    },
    report: (error) => world.errors.push(error),
  };
  function start() {
    lobby = new Lobby(platform, { burst: 9, perSecond: 9 }, { cards: new Map(), featured: [] });
  }
  start();
  return Object.assign(world, {
    lobby: () => lobby,
    restart() {
      isChecked = false;
      start();
    },
    tell(id, changes = {}) {
      const view = JSON.stringify({ id, seats: [], match: null, seq: changes?.seq });
      const live = { game: 'pig', isLive: true, isOpen: false, watching: 0, at: time.now(), view };
      world.tables.set(id, changes && { ...live, ...changes });
      return lobby.update(id, world.tables.get(id));
    },
    /** Gives a way to read what a follower has, once the lobby has had its two seconds. */
    follow(topic) {
      const peer = newPeer();
      lobby.feed.connect(peer);
      const hello = { type: 'hello', protocol: PROTOCOL_VERSION, topics: [topic] };
      lobby.feed.receive(peer, JSON.stringify(hello));
      return async () => {
        await time.pass(2000);
        const entries = Object.assign({}, ...peer.frames.map((frame) => frame.entries));
        return { ...entries.index, entries, frames: peer.frames };
      };
    },
  });
}

test('TV takes a watched match over an abandoned one, and does not hop between equals', async () => {
  const { tell, follow, time } = newLobby();
  tell('first');
  const tv = follow('tv');
  await time.pass(20_000);
  tell('second');
  expect((await tv()).live).toEqual(['first']);
  tell('second', { watching: 1 });
  expect((await tv()).live).toEqual(['second']);

  await time.pass(300_000);
  tell('first');
  expect((await tv()).live).toEqual(['first']);
});

test('a long think does not lose a crowded match its place', async () => {
  const { tell, follow, time } = newLobby();
  tell('final', { watching: 500 });
  const tv = follow('tv');
  await time.pass(300_000);
  tell('other');
  expect((await tv()).live).toEqual(['final']);
});

test('TV shows a result for a moment, unless the table is unlisted meanwhile', async () => {
  const { tell, follow, time } = newLobby();
  for (const [watching, id] of ['last', 'next', 'best'].entries()) tell(id, { watching });
  const tv = follow('tv');
  await tv();
  tell('best', { ...OVER, seq: 9 });
  expect(await tv()).toMatchObject({ live: ['best'], entries: { best: { view: { seq: 9 } } } });
  await time.pass(1000);
  expect((await tv()).live).toEqual(['next']);

  tell('next', OVER);
  tell('next', null);
  expect(await tv()).toMatchObject({ live: ['last'], entries: { next: null } });
  tell('last', { isLive: false });
  expect((await tv()).live).toEqual([]);
});

test('pages hold every table once, by HTTP and as topics', async () => {
  const { tell, follow, lobby } = newLobby();
  for (let count = 0; count < 60; count++) {
    tell(`open${count}`, { ...OPEN, game: count < 5 ? 'frogs' : 'pig' });
    if (count < 30) tell(`live${count}`, { watching: count });
  }
  const pages = await Promise.all([1, 2, 3].map((page) => lobby().page(page)));
  expect(pages.map(({ next }) => next)).toEqual([2, 3, undefined]);
  expect(pages[0]).toMatchObject({ counts: { open: 60, live: 30 }, tv: 'live29' });
  expect(pages[0].tables[0].view.id).toBe('live29');
  const ids = pages.flatMap(({ tables }) => tables.map(({ view }) => view.id));
  expect([ids.length, new Set(ids).size]).toEqual([90, 90]);

  expect((await follow('open/all/3')()).open).toHaveLength(12);
  expect(await follow('open/frogs/1')()).toMatchObject({ counts: { open: 5, live: 0 } });
  for (const topic of ['open/all/0', 'open/chess/1', 'index'])
    expect((await follow(topic)()).open).toEqual([]);
});

test('in a large lobby only the tables on show tell each move, and others cost followers nothing', async () => {
  const { tell, follow, stored, asked, tables } = newLobby();
  for (let count = 0; count < 5000; count++) tell(`live${count}`, { watching: count < 4 ? 9 : 0 });
  const home = follow('home');
  const frames = (await home()).frames.length;
  const entry = stored.get('live500');
  expect([tell('live0', { watching: 9 }), tell('live500', { seq: 1 })]).toEqual([
    PROMPT_GAP_MS,
    25_000,
  ]);
  expect((await home()).frames).toHaveLength(frames);
  expect(stored.get('live500')).toBe(entry);

  tell('live500', { watching: 99 });
  tables.set('live500', { ...tables.get('live500'), watching: 100 });
  expect((await home()).entries.live500.watching).toBe(100);
  expect(asked).toEqual(['live500']);
});

test('after a restart every table is checked once, whether on show or not', async () => {
  const { tell, follow, restart, tables, stored, asked, time } = newLobby();
  for (let count = 0; count < 100; count++) tell(`open${count}`, OPEN);
  for (let count = 0; count < 100; count += 2) tables.delete(`open${count}`);
  restart();
  const home = follow('home');
  expect((await home()).open).toEqual([1, 3, 5, 7, 9, 11].map((count) => `open${count}`));
  await time.pass(10_000);
  expect((await home()).counts.open).toBe(50);
  expect([stored.size, asked.length]).toEqual([50, 100]);
});

test('a table that does not answer holds up no other, and a late answer undoes no unlisting', async () => {
  const { tell, follow, restart, tables, errors, time } = newLobby();
  for (const id of ['hung', 'late', 'sound']) tell(id, OPEN);
  const [news, late] = [tables.get('late'), Promise.withResolvers()];
  tables.set('hung', () => new Promise(() => {})).set('late', () => late.promise);
  restart();
  const home = follow('home');
  tell('late', null);
  late.resolve(news);
  await time.pass(3000);
  expect((await home()).open).toEqual(['sound']);
  expect(errors).toHaveLength(1);
});

test('a lobby that is switched off shows nothing', async () => {
  const world = newLobby();
  world.tell('both', { isOpen: true });
  world.isOn = false;
  for (const topic of ['home', 'tv', 'live/all/1'])
    expect(Object.keys((await world.follow(topic)()).entries)).toEqual(['index']);
  expect(await world.lobby().page(1)).toMatchObject({ tables: [], tv: null });
  expect(await world.lobby().all()).toHaveLength(1);
});

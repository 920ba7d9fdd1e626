import { expect, test } from 'vitest';
import { newToken } from '../../../client/random.ts';
import { PROTOCOL_VERSION } from '../../../core/protocol/messages.ts';
import { Feed } from '../../../core/room/feed.ts';
import { hashToken } from '../../../core/table/secrets.ts';
import { manualTime, newPeer } from './crowd.ts';

function feedOf(topics) {
  const time = manualTime();
  const feed = new Feed(
    { ...time, version: '1' },
    { burst: 100, perSecond: 100 },
    {
      gapMs: 500,
      read: (topic, hashes) => (topic in topics ? topics[topic] : { hashes }),
      isPersonal: (topic) => topic === 'mine',
    },
  );
  function follow(followed, tokens = [], peer = newPeer(() => feed.disconnect(peer))) {
    if (!feed.sessions.has(peer)) feed.connect(peer);
    const hello = { type: 'hello', protocol: PROTOCOL_VERSION, topics: followed, tokens };
    feed.receive(peer, JSON.stringify(hello));
    return peer;
  }
  return { time, feed, follow };
}

const told = ({ frames }) => frames.map(({ type, entries }) => [type, entries]);

test('a follower gets the whole topic, and then only what has changed', async () => {
  const topics = { boards: { a: 1, b: { moves: 2 }, c: 3 } };
  const { time, feed, follow } = feedOf(topics);
  const peer = follow(['boards']);
  topics.boards = { a: 5, b: { moves: 2 }, '"': 4 };
  feed.changed();
  await time.pass(1000);
  feed.changed();
  await time.pass(1000);
  expect(told(peer)).toEqual([
    ['view', { a: 1, b: { moves: 2 }, c: 3 }],
    ['changes', { a: 5, c: null, '"': 4 }],
  ]);
  expect(told(follow(['boards']))).toEqual([['view', topics.boards]]);
});

test('quick changes go out together', async () => {
  const topics = { count: { n: 0 } };
  const { time, feed, follow } = feedOf(topics);
  const peer = follow(['count']);
  for (let n = 1; n <= 100; n++) {
    topics.count = { n };
    feed.changed();
    await time.pass(10);
  }
  await time.pass(1000);
  expect(peer.ofType('changes').map(({ entries }) => entries.n)).toEqual([1, 51, 100]);
});

test('only a personal topic knows its follower, and nobody else is sent it', async () => {
  const { time, follow } = feedOf({});
  const peers = new Map();
  for (const token of [newToken(), newToken()]) {
    peers.set(token, follow(['mine', 'public'], [token]));
    await time.pass(100);
  }
  for (const [token, { frames }] of peers) {
    expect(frames.map(({ topic, entries }) => [topic, entries.hashes]).sort()).toEqual([
      ['mine', [hashToken(token)]],
      ['public', []],
    ]);
  }
});

test('a topic that is not known yet is sent when it is', async () => {
  const topics = { boards: null };
  const { time, feed, follow } = feedOf(topics);
  const peer = follow(['boards']);
  await time.pass(100);
  topics.boards = { a: 1 };
  feed.changed();
  await time.pass(100);
  expect(told(peer)).toEqual([['view', { a: 1 }]]);
});

test('after a hibernation the first change brings the whole topic', async () => {
  const { time, feed } = feedOf({ boards: { a: 1 } });
  const peer = newPeer();
  feed.connect(peer, { hashes: [], isHidden: false, topics: ['boards'] });
  feed.changed();
  await time.pass(100);
  expect(told(peer)).toEqual([['view', { a: 1 }]]);
});

test('a topic is followed until its last follower names others or goes', () => {
  const { feed, follow } = feedOf({});
  const peers = [follow(['one']), follow(['one'])];
  follow(['two'], [], peers[0]);
  expect([feed.isFollowed('one'), feed.isFollowed('two')]).toEqual([true, true]);
  peers[1].close();
  expect([feed.isFollowed('one'), feed.isFollowed('two')]).toEqual([false, true]);
});

test.each([[['a b']], [['x'.repeat(65)]], [[...'abcdefghi']]])(
  'topics %j are refused',
  (topics) => {
    const { frames } = feedOf({}).follow(topics);
    expect(frames).toMatchObject([{ type: 'refused', error: { code: 'malformed' } }]);
  },
);

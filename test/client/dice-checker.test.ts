import { describe, expect, test } from 'vitest';
import { checkpointOf } from '../../client/dice-checkpoint.ts';
import { checkedThrows, progressFrom, uncheckedThrows } from '../../client/dice-progress.ts';
import { newToken } from '../../client/random.ts';
import { facesOf } from '../../core/dice/faces.ts';
import { EVENTS_PER_PAGE } from '../../core/limits.ts';
import { LONG_ABSENCE_MS } from '../../core/table/absence.ts';
import { sitting } from '../core/table/sitting.ts';
import { device } from '../simulation/devices.ts';

const SOLO = { game: 'three-dice', seats: 1 };
const PAIR = { game: 'three-dice', seats: 2 };
const CASINO = { game: 'craps', options: { mode: 'casino' }, seats: 3 };

/** A real table, and seat 0's phone with the table open. */
async function online(settings, { key = null, isSpectator = false } = {}) {
  const table = sitting(settings, Math.min(2, settings.seats));
  const { world, network } = table;
  const phone = device(table, isSpectator ? [] : [table.tokens[0]], { key });
  const scene = {
    table,
    world,
    network,
    phone,
    tab: phone.open(),
    checked: () => checkedThrows(phone.progress),
    /** The line of every page that is open now dies without a sign. */
    dropLine() {
      for (const socket of network.sockets) socket.isMuted = true;
    },
    async reload() {
      scene.tab.close();
      scene.tab = phone.open();
      await world.run(1000);
    },
    recover: () => world.run(15_000),
  };
  await world.run(1000);
  return scene;
}

function rematch(table) {
  table.send(0, { type: 'resign' });
  table.send(0, { type: 'offer', kind: 'rematch' });
  table.answer(1, 'accept');
}

const withNonce = (instead) => (frame) => frame.replace(/,"nonce":"\w+"/, instead);
const SWAPPED = withNonce(',"nonce":"swapped"');
const inViews = (change) => (frame) => {
  if (!frame.startsWith('{"type":"view"')) return frame;
  const message = JSON.parse(frame);
  return JSON.stringify({ ...message, view: change(message.view) });
};
const faultsOf = ({ reports }) => reports.flatMap(({ fault }) => fault ?? []);

describe('with an honest server', () => {
  test('throws are counted, and the count survives a reload', async () => {
    const { table, tab, phone, world, checked, reload } = await online(SOLO);
    tab.move(0, 'roll');
    await world.run(100);
    await reload();
    table.play('roll');
    await world.run(100);
    expect([checked(), phone.reports, phone.fetched]).toEqual([2, [], []]);
  });

  describe.each(['recover', 'reload'])('when a roll is lost and the phone must %s', (comeBack) => {
    test.each([
      ['a device with the same key leaves no trace', 'key', []],
      ['any other device draws a calm note', null, [{ doubt: 'roll' }]],
    ])('a roll from %s', async (_, key, reports) => {
      const scene = await online(SOLO, { key: 'key' });
      scene.dropLine();
      scene.tab.move(0, 'roll');
      const laptop = device(scene.table, [scene.table.tokens[0]], { key }).open();
      await scene.world.run(500);
      laptop.move(0, 'roll');
      await scene.world.run(500);
      await scene[comeBack]();
      await scene.reload();
      expect([scene.checked(), scene.phone.reports]).toEqual([1, reports]);
    });

    test('a roll from a program that sends no nonce draws a calm note', async () => {
      const scene = await online(SOLO);
      scene.dropLine();
      scene.tab.move(0, 'roll');
      scene.table.move(0, 'roll', { nonce: undefined });
      await scene[comeBack]();
      expect(scene.phone.reports).toEqual([{ doubt: 'roll' }]);
    });

    test.each([
      ['a rematch', PAIR, ({ table }) => [rematch(table), table.play('roll', 'roll')]],
      ['a timeout', { ...PAIR, clock: { perMoveMs: 2000 } }, ({ world }) => world.run(4000)],
      [
        "the seat's next player",
        PAIR,
        async ({ table, world }) => {
          await world.run(2 * LONG_ABSENCE_MS);
          table.sit(newToken(), table.send('host', { type: 'reopen', seat: 0 }));
          table.play('roll');
        },
      ],
    ])('the throws of %s leave no trace', async (_, settings, meanwhile) => {
      const scene = await online(settings);
      scene.dropLine();
      scene.network.isReachable = false;
      scene.tab.move(0, 'roll');
      await meanwhile(scene);
      scene.network.isReachable = true;
      await scene[comeBack]();
      expect(scene.checked()).toBeGreaterThan(0);
      expect(scene.phone.reports).toEqual([]);
    });
  });

  test('a roll whose answer alone is lost leaves no trace when another device rolls next', async () => {
    const { table, tab, phone, world, dropLine, recover, checked } = await online(SOLO);
    tab.move(0, 'roll');
    await world.run(15);
    dropLine();
    table.play('roll');
    await recover();
    expect([checked(), phone.reports]).toEqual([2, []]);
  });

  test.each(['recover', 'reload'])('a restore draws a calm note, after a %s', async (comeBack) => {
    const scene = await online(SOLO);
    const backup = scene.table.view;
    scene.table.play('roll', 'roll');
    await scene.world.run(100);
    scene.dropLine();
    const dice = { ...backup.dice, commitment: 'ab'.repeat(32), restoredAt: 1 };
    scene.network.toClient = inViews(() => ({ ...backup, dice }));
    await scene[comeBack]();
    expect([scene.checked(), scene.phone.reports]).toEqual([2, [{ doubt: 'restore' }]]);
  });

  test('two tabs that roll at once leave no trace', async () => {
    const { table, tab, phone, world } = await online(SOLO, { key: 'key' });
    const tabs = [tab, phone.open()];
    await world.run(1000);
    for (const one of tabs) one.move(0, 'roll');
    await world.run(1000);
    expect([table.view.dice.thrown, phone.reports]).toEqual([1, []]);
  });

  test('a nonce from a refused roll is not kept for the next match, even over a reload', async () => {
    const scene = await online(PAIR);
    const { table, world, phone } = scene;
    table.service.isDiskFull = true;
    scene.tab.move(0, 'roll');
    await world.run(100);
    table.service.isDiskFull = false;
    scene.tab.close();
    table.send(1, { type: 'leave' });
    table.sit(newToken(), { nonce: 'newcomer' });
    table.send(0, { type: 'offer', kind: 'rematch' });
    table.answer(1, 'accept');
    rematch(table);
    await scene.reload();
    scene.tab.move(0, 'roll');
    await world.run(100);
    expect([scene.checked(), phone.reports]).toEqual([1, []]);
  });

  test.each([
    ['with the same key leave no trace', 'key', []],
    ['without one draw a calm note', null, [{ doubt: 'sit' }]],
  ])('two tabs that sit down at once %s', async (_, key, reports) => {
    const table = sitting(PAIR, 1);
    const token = newToken();
    const phone = device(table, [token], { key });
    const tabs = [phone.open(), phone.open()];
    await table.world.run(1000);
    const answers = tabs.map((tab) => tab.sit(token, 'Kim', table.invite));
    await table.world.run(1000);
    expect(await Promise.all(answers)).toMatchObject([{ seat: 1 }, { seat: 1 }]);
    expect(phone.reports).toEqual(reports);
  });
});

describe('missed throws', () => {
  test('are all that is fetched, a page at a time', async () => {
    const { table, phone, world, dropLine, recover, checked } = await online(SOLO);
    table.play('roll', 'roll');
    await world.run(100);
    const { seq } = table.view;
    dropLine();
    table.play(...Array(EVENTS_PER_PAGE + 1).fill('roll'));
    await recover();
    expect(phone.fetched.map(([after]) => after)).toEqual([seq, seq + EVENTS_PER_PAGE]);
    expect([checked(), phone.reports]).toEqual([EVENTS_PER_PAGE + 3, []]);
  });

  const eachThrow = (change) => (page) => ({
    events: page.events.map((event) => (event.dice ? change(event) : event)),
  });
  const swapLink = (event) => {
    const proof = { ...event.proof, link: 'ab'.repeat(32) };
    return { ...event, proof, dice: facesOf({ tableId: 'table', number: 1, ...proof }, 3) };
  };

  test.each([
    ['as they were', (page) => page, []],
    ['with a swapped link and faces to match', eachThrow(swapLink), ['wrong-link']],
    ['without their proofs', eachThrow(({ proof: _, ...event }) => event), ['no-proof']],
    ['as other moves', eachThrow(({ proof: _, dice: __, ...event }) => event), ['rewritten']],
    ['with one left out', ({ events }) => ({ events: events.slice(1) }), ['rewritten']],
    ['not at all', () => ({ events: [] }), ['rewritten']],
  ])('from before a rematch are checked when they come %s', async (_, answer, faults) => {
    const { table, phone, dropLine, recover, checked } = await online(PAIR);
    dropLine();
    table.play('roll', 'roll');
    rematch(table);
    phone.answer = answer;
    await recover();
    expect(faultsOf(phone)).toEqual(faults);
    if (faults.length === 0) expect(checked()).toBe(2);
  });

  test.each([
    ['too-fast', 'recover', 0],
    ['too-fast', 'reload', 0],
    ['no-table', 'recover', 1],
  ])('that are refused as %s leave, after a %s, %i unchecked', async (code, comeBack, left) => {
    const scene = await online(SOLO);
    const { table, phone } = scene;
    scene.dropLine();
    table.play('roll');
    phone.answer = () => ({ error: { code, message: code } });
    await scene.recover();
    expect([scene.checked(), uncheckedThrows(phone.progress)]).toEqual([0, 1]);
    phone.answer = (page) => page;
    await scene[comeBack]();
    expect([uncheckedThrows(phone.progress), phone.reports]).toEqual([left, []]);
  });
});

describe('a lie is caught:', () => {
  test('changed faces, as a fault of that move', async () => {
    const { table, network, phone, world } = await online(SOLO);
    network.toClient = (frame) =>
      frame.replace(/"dice":\[(\d)/, (_, face) => `"dice":[${(face % 6) + 1}`);
    table.play('roll');
    await world.run(100);
    expect(phone.reports).toEqual([{ fault: 'wrong-faces', source: 1 }]);
  });

  describe.each([
    ['swapped', SWAPPED],
    ['dropped', withNonce('')],
  ])('a nonce that is %s', (_, tamper) => {
    test.each([
      ['with the throw', (frame) => frame],
      ['while the throw is held back', (frame) => (frame.includes('"moved"') ? '[]' : frame)],
    ])('in a roll that is answered %s', async (_, toClient) => {
      const { tab, network, phone, recover } = await online(SOLO);
      Object.assign(network, { toServer: tamper, toClient });
      tab.move(0, 'roll');
      await recover();
      tab.wake();
      await recover();
      expect(faultsOf(phone)).toEqual(['nonce-ignored']);
    });

    test('in sitting down', async () => {
      const table = sitting(CASINO, 1);
      const token = newToken();
      const phone = device(table, [token]);
      table.network.toServer = tamper;
      phone.open().sit(token, 'Kim', table.invite);
      await table.world.run(1000);
      expect(faultsOf(phone)).toEqual(['nonce-dropped']);
    });
  });

  test('a swapped nonce whose roll is never answered, which the player is told of', async () => {
    const { tab, network, phone, world, dropLine, reload } = await online(SOLO);
    network.toServer = SWAPPED;
    tab.move(0, 'roll');
    await world.run(15);
    dropLine();
    await reload();
    expect(phone.reports).toEqual([{ doubt: 'roll' }]);
  });

  test('a timeout that comes early, in place of a roll', async () => {
    const { tab, network, phone, world } = await online({ ...SOLO, clock: { perMoveMs: 9000 } });
    network.toServer = withNonce('');
    network.toClient = (frame) =>
      frame.replace('"moved"', '"moved","timedOut":true').replace(/.*"done".*/, '[]');
    tab.move(0, 'roll');
    await world.run(100);
    expect(faultsOf(phone)).toEqual(['nonce-ignored']);
  });

  test.each([
    ['is there', 'mine', 0, []],
    ['has been thrown', 'mine', 2, []],
    ['was swapped', 'swapped', 0, ['nonce-dropped']],
    ['was swapped and thrown', 'swapped', 2, ['nonce-dropped']],
  ])("the creator's nonce, which %s when the page opens", async (_, nonce, throws, faults) => {
    const table = sitting(SOLO, 0);
    const token = newToken();
    const phone = device(table, [token]);
    phone.progress = progressFrom(checkpointOf(table.view), ['mine']);
    table.sit(token, { nonce });
    table.play(...Array(throws).fill('roll'));
    phone.open();
    await table.world.run(1000);
    expect([faultsOf(phone), checkedThrows(phone.progress)]).toEqual([faults, throws]);
  });

  test.each([
    ['another commitment', (dice) => ({ ...dice, commitment: 'ab'.repeat(32) })],
    ['a nonce taken out', (dice) => ({ ...dice, ready: [] })],
    ['no dice at all', () => null],
  ])('a view with %s, even by a spectator', async (_, change) => {
    const { tab, network, phone, world } = await online(PAIR, { isSpectator: true });
    network.toClient = inViews((view) => ({ ...view, dice: change(view.dice) }));
    tab.wake();
    await world.run(100);
    expect(phone.reports).toEqual([{ fault: 'rewritten', source: 'view' }]);
  });

  test.each([
    ['a player', false, ['rewritten']],
    ['but not by a spectator, whose relay may be behind', true, []],
  ])('a throw that is taken back, by %s', async (_, isSpectator, faults) => {
    const { table, tab, network, phone, world } = await online(PAIR, { isSpectator });
    const older = table.view;
    table.play('roll');
    await world.run(100);
    network.toClient = inViews(() => older);
    tab.wake();
    await world.run(100);
    expect(faultsOf(phone)).toEqual(faults);
  });
});

import { facesOf, stir } from '../../../core/dice/faces.ts';
import { button, sitDown } from '../at-table.ts';
import { expect, test } from '../harness.ts';
import { openAs, typeMove } from './steps.ts';

const WARNING = 'These dice failed a check.';

/** Stands between the page and the server, and rewrites the frames that pass. */
async function intercept(page, { up = (text) => text, down = (text) => text }) {
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => server.send(up(text)));
    server.onMessage((text) => {
      const passed = down(text);
      if (passed !== null) socket.send(passed);
    });
  });
}

const eachThrow = (change) => (text) =>
  text.startsWith('[')
    ? JSON.stringify(JSON.parse(text).map((event) => (event.dice ? change(event) : event)))
    : text;

const otherNonce = (text) => text.replace(/"nonce":"\w+"/, '"nonce":"chosen-by-the-server"');

test('the loser checks every throw of an abandoned match against the computer', async ({
  person,
  api,
}) => {
  const table = await api.table({ game: 'three-dice' }, ['Ann']);
  await table.bot('thrower');
  const page = await openAs(await person(), table, table.tokens[0]);
  await typeMove(page, 'roll');
  await expect(button(page, 'Fair dice: 2 throws checked')).toBeVisible();

  const later = await openAs(await person(), table);
  await button(later, /^Fair dice/).click();
  const panel = later.getByRole('dialog', { name: 'Fair dice' });
  await expect(panel).toContainText('Your browser checked 2 throws and found nothing wrong.');
  await expect(panel).toContainText('The computer’s moves (1) follow its published strategy.');
  await expect(panel).toContainText('1 throw had no fresh random number');
  await expect(panel.getByRole('heading', { name: 'What is not proved' })).toBeVisible();

  const { moves } = await table.record();
  const faces = moves.flatMap(({ dice }) => dice);
  const counts = [1, 2, 3, 4, 5, 6].map((face) => `${faces.filter((one) => one === face).length}`);
  await expect(panel.getByRole('row', { name: /^Everyone/ }).getByRole('cell')).toHaveText([
    ...counts,
    '1.0',
  ]);
  await panel.getByText('Every throw and its secret').click();
  for (const { proof } of moves) await expect(panel).toContainText(proof.link);
});

const LIES = {
  'a changed face': {
    lie: () => ({
      down: eachThrow((event) => ({ ...event, dice: event.dice.map((face) => (face % 6) + 1) })),
    }),
    why: 'The faces do not follow',
  },
  'a swapped link, with faces to match': {
    lie: (tableId) => ({
      down: eachThrow((event) => {
        const proof = { ...event.proof, link: 'ab'.repeat(32) };
        return { ...event, proof, dice: facesOf({ tableId, number: 1, ...proof }, 3) };
      }),
    }),
    why: 'not the one that the server had committed to',
  },
  'an ignored nonce': { lie: () => ({ up: otherNonce }), why: 'left out a nonce' },
  'a nonce slipped in': {
    lie: (tableId) => ({
      down: eachThrow((event) => {
        const nonces = ['extra', ...event.proof.nonces];
        const proof = { ...event.proof, nonces, pool: stir('', nonces) };
        return { ...event, proof, dice: facesOf({ tableId, number: 1, ...proof }, 3) };
      }),
    }),
    why: 'had not been shown',
  },
};

test('a server that lies draws a warning, which a reload does not hide', async ({
  person,
  api,
}) => {
  const context = (await person()).context();
  for (const [name, { lie, why }] of Object.entries(LIES)) {
    await test.step(name, async () => {
      const table = await api.table({ game: 'three-dice', seats: 1 }, ['Ann']);
      const page = await context.newPage();
      await intercept(page, lie(table.id));
      await openAs(page, table, table.tokens[0]);
      await typeMove(page, 'roll');
      const warning = page.getByRole('alert').filter({ hasText: WARNING });
      await expect(warning).toContainText(why);
      await page.reload();
      await expect(warning).toContainText(why);
      await page.close();
    });
  }
});

test('a nonce ignored while the page reloads is still noticed', async ({ person, api }) => {
  const table = await api.table({ game: 'three-dice', seats: 1 }, ['Ann']);
  const page = await person();
  await intercept(page, {
    up: otherNonce,
    down: (text) => (/"type":"(moved|done|presence)"/.test(text) ? null : text),
  });
  await openAs(page, table, table.tokens[0]);
  await typeMove(page, 'roll');
  await expect.poll(async () => (await table.view()).match.ply).toBe(1);
  await page.reload();
  await expect(page.getByRole('alert').filter({ hasText: WARNING })).toContainText(
    'left out a nonce',
  );
});

test('a nonce swapped on sitting down is noticed', async ({ person, api }) => {
  const table = await api.table({ game: 'three-dice', seats: 2 }, ['Ann']);
  const page = await person();
  await intercept(page, { up: otherNonce });
  await sitDown(page, `${table.url}#${table.invite}`, 'Bob');
  await expect(page.getByRole('alert').filter({ hasText: 'without your random' })).toBeVisible();
});

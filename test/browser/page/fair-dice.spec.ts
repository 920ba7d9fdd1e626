import { facesOf, stir } from '../../../core/dice/faces.ts';
import { PING } from '../../../core/protocol/messages.ts';
import { button, settled, sitDown, untilLive } from '../at-table.ts';
import { roll, rollButton } from '../dice-table.ts';
import { expect, PHONE, test } from '../harness.ts';
import { openAs, typeMove } from './steps.ts';

const WARNING = 'These dice failed a check.';

const alarm = (page) => page.getByRole('alert').filter({ hasText: WARNING });
const note = (page) => page.getByRole('note').filter({ hasText: 'That is fine if' });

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
  await page.reload();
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
      const warning = alarm(page);
      await expect(warning).toContainText(why);
      await page.reload();
      await expect(warning).toContainText(why);
      await page.close();
    });
  }
});

test('the alarm leaves the board and every control within reach', async ({ person, api }) => {
  const table = await api.table({ game: 'three-dice', seats: 1 }, ['Ann']);
  const page = await person({ ...PHONE, viewport: { width: 320, height: 568 } });
  await intercept(page, { up: otherNonce });
  await openAs(page, table, table.tokens[0]);
  await roll(page, table);
  await expect(alarm(page)).toBeInViewport({ ratio: 1 });
  for (const name of ['Share', 'How to play', 'Table menu', 'Details', /^Roll/]) {
    await expect(button(page, name).first()).toBeInViewport({ ratio: 1 });
    await button(page, name).first().click({ trial: true });
  }
});

test('a nonce swapped in a roll that is never answered is still noticed', async ({
  person,
  api,
}) => {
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
  await expect(note(page)).toContainText('another was made for your seat');
  await button(page, /^Fair dice/).click();
  await expect(page.getByRole('dialog')).toContainText('do not trust these dice');
});

test('a nonce swapped on sitting down is noticed', async ({ person, api }) => {
  const table = await api.table({ game: 'three-dice', seats: 2 }, ['Ann']);
  const page = await person();
  await intercept(page, { up: otherNonce });
  await sitDown(page, `${table.url}#${table.invite}`, 'Bob');
  await expect(alarm(page)).toContainText('without your random number');
});

for (const isSwapped of [false, true]) {
  test(`the nonce of a table's creator is checked (swapped: ${isSwapped})`, async ({ person }) => {
    const page = await person();
    await page.route('/api/tables/*/{commands,seats}', (route) =>
      route.continue(isSwapped ? { postData: otherNonce(route.request().postData()) } : {}),
    );
    await page.goto('/');
    await button(page, /^Pig Roll/).click();
    await button(page, 'Create and copy link').click();
    await untilLive(page);
    if (isSwapped) await expect(alarm(page)).toContainText('without your random number');
    else await expect(button(page, 'Fair dice: 0 throws checked')).toBeVisible();
  });
}

test("a phone's roll is lost, and its owner rolls elsewhere", async ({ person, api }) => {
  const table = await api.table({ game: 'three-dice', seats: 1 }, ['Ann']);
  const phone = await person(PHONE);
  const lost = [];
  await intercept(phone, {
    up: (text) => (text.includes('"move":"roll"') && lost.push(text) ? PING : text),
  });
  await openAs(phone, table, table.tokens[0]);
  async function loseRoll() {
    lost.length = 0;
    await expect(async () => {
      await rollButton(phone).tap({ timeout: 1000 });
      expect(lost).not.toEqual([]);
    }).toPass();
  }

  await test.step('on a laptop that has the private link, which leaves no trace', async () => {
    await button(phone, 'Table menu').click();
    await button(phone, 'Continue on another device').click();
    const link = await phone.getByRole('textbox', { name: 'Private link' }).inputValue();
    await phone.keyboard.press('Escape');
    const laptop = await person();
    await laptop.goto(link);
    await untilLive(laptop);
    await loseRoll();
    await typeMove(laptop, 'roll');
    await expect(button(phone, 'Fair dice: 1 throw checked')).toBeVisible();
    await expect(note(phone)).toBeHidden();
  });

  await test.step('with a program, which draws a note that can be put away', async () => {
    await phone.reload();
    await untilLive(phone);
    await loseRoll();
    await table.play('roll');
    await expect(note(phone)).toBeVisible();
    await settled(phone);
    await button(note(phone), 'Close').click();
    await expect(note(phone)).toBeHidden();
    await phone.reload();
    await expect(button(phone, 'Fair dice: 2 throws checked')).toBeVisible();
    await expect(note(phone).or(alarm(phone))).toBeHidden();
  });
});

test('throws missed before a rematch are fetched alone, and checked', async ({ person, api }) => {
  const table = await api.table({ game: 'three-dice', options: { rounds: 1 }, seats: 2 }, [
    'Ann',
    'Bob',
  ]);
  const page = await openAs(await person(PHONE), table, table.tokens[0]);
  await expect(button(page, 'Fair dice: 0 throws checked')).toBeVisible();
  await page.goto('about:blank');
  await table.play('roll', 'roll');
  for (const token of table.tokens) {
    await table.command(token, { type: 'offer', kind: 'rematch', match: 1 });
  }
  const requests = [];
  page.on('request', (request) => requests.push(new URL(request.url()).pathname));
  await openAs(page, table);
  await expect(button(page, 'Fair dice: 2 throws checked')).toBeVisible();
  expect(requests.filter((path) => /events|record/.test(path))).toEqual([
    `/api${table.path}/events`,
  ]);
});

test('a report opened offline says so, and comes when the network does', async ({
  person,
  api,
}) => {
  const table = await api.table({ game: 'three-dice', seats: 1 }, ['Ann']);
  await table.play('roll');
  const page = await openAs(await person(PHONE), table);
  const report = page.getByRole('dialog', { name: 'Fair dice' });
  await page.context().setOffline(true);
  await button(page, /^Fair dice/).click();
  await expect(button(report, 'Try again')).toBeVisible();
  await page.context().setOffline(false);
  await expect(report).toContainText('Your browser checked 1 throw');
});

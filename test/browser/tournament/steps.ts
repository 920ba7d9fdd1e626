import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { followFeed } from '../../../client/feed.ts';
import { openTable } from '../../../client/open.ts';
import { newToken } from '../../../client/random.ts';
import { enterTournament, fetchTournament } from '../../../client/tournament.ts';
import { turnsOf } from '../../../client/turns.ts';
import { tournamentUrl } from '../../../core/protocol/paths.ts';
import { CLI, startServer } from '../../support/server.ts';
import { button } from '../at-table.ts';
import { test as base, expect } from '../harness.ts';

export const test = base.extend({
  /** A server that the test may kill, with the limits that an operator gets by default. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  own: async ({}, use) => {
    const server = await startServer({ flags: [] });
    await use(server);
    await server.stop();
  },

  /** Enters a program, which plays each of its turns with the move that `choose` resolves to. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  program: async ({}, use) => {
    const connections = [];
    await use(async (origin, { id, invite }, name, choose) => {
      const token = newToken();
      expect(await enterTournament(origin, id, token, { name, invite })).toHaveProperty('entrant');
      const seen = new Set([null, undefined]);
      const once = (key, act) => seen.has(key) || act(key, seen.add(key));

      async function play(table) {
        const connection = await openTable(`${origin}/t/${table}`, { tokens: [token] });
        connections.push(connection);
        const [seat] = connection.standing().role.seats;
        for await (const { view } of turnsOf(connection, seat)) {
          await connection.move(seat, await choose(view, seat));
        }
        connection.close();
      }
      function follow(tournament) {
        const onChange = ({ topics }) => {
          once(topics.you?.role.table, play);
          once(topics.you?.role.next, follow);
        };
        const url = tournamentUrl(origin, tournament);
        connections.push(followFeed({ url, topics: ['you'], tokens: [token], onChange }));
      }
      follow(id);
    });
    for (const connection of connections) connection.close();
  },
});

export const progress = (page) => page.locator('.progress');
export const boards = (page) => page.locator('.live-board');
export const tab = (page, name) => page.getByRole('radio', { name, exact: true });
export const idIn = (page) => new URL(page.url()).pathname.split('/')[2];
export const viewOf = (page) => fetchTournament(new URL(page.url()).origin, idIn(page));

/** Each row of the standings, as the text of its cells. */
export const standingsOn = (page) =>
  page
    .getByRole('table', { name: 'Standings' })
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim())),
    );

/** Fills in the open form, whose menus are given by their labels, and waits for the tournament's page. */
export async function create(page, name, menus, alsoDo = undefined) {
  const before = page.url();
  await page.getByLabel('Name of the tournament').fill(name);
  for (const [label, option] of Object.entries(menus)) {
    const menu = page.getByLabel(label, { exact: true });
    const choice = menu.getByRole('option', { name: new RegExp(`^${option}\\b`) }).first();
    await menu.selectOption(await choice.getAttribute('value'));
    await expect(button(page, 'Create tournament')).toBeEnabled();
  }
  await alsoDo?.();
  await button(page, 'Create tournament').click();
  await expect(page).not.toHaveURL(before);
  await expect(progress(page)).toContainText('Not started yet');
}

export async function enter(page, name) {
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await button(page, 'Enter the tournament').click();
  await expect(page.locator('.own-place h2')).toContainText(name);
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const path = await file.path();
  return { path, name: file.suggestedFilename(), text: readFileSync(path, 'utf8') };
}

export function tableside(...args) {
  const { status, stdout } = spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8' });
  return { status, lines: stdout.trimEnd().split('\n') };
}

import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from 'cloudflare:test';
import { exports } from 'cloudflare:workers';
import { onTestFinished, vi } from 'vitest';
import { GREETING_WITHIN_MS } from '../../worker/limits.ts';
import { apiAt } from '../support/api.ts';
import { talkOver } from '../support/socket.ts';

export const ORIGIN = 'https://tableside.test';
export const GOMOKU = { game: 'gomoku', options: { opening: 'free' } };
export const FIVE_IN_A_ROW = ['h8', 'a1', 'i8', 'a2', 'j8', 'a3', 'k8', 'a4', 'l8'];

let visitors = 0;

/** The Worker as Cloudflare presents it to an address that nobody else has. */
export function visitor(address = `2001:db8:${(++visitors).toString(16)}::1`, cf = undefined) {
  const fetch = (url, init = {}) =>
    exports.default.fetch(new URL(url, ORIGIN), {
      cf,
      ...init,
      headers: { 'cf-connecting-ip': address, ...init.headers },
    });
  const upgrade = ({ path }) =>
    fetch(`/api${path}/socket?player`, { headers: { upgrade: 'websocket' } });

  async function open(table) {
    const { webSocket } = await upgrade(table);
    webSocket.accept();
    onTestFinished(() => webSocket.close());
    return talkOver(webSocket);
  }

  async function join(table, ...tokens) {
    const talk = await open(table);
    await talk.hello(...tokens);
    return talk;
  }

  return { ...apiAt(ORIGIN, fetch), fetch, upgrade, open, join };
}

export const stubOf = ({ id }) => exports.TableObject.getByName(id);
export const hibernate = (table) => evictDurableObject(stubOf(table));
export const ringAlarm = (table) => runDurableObjectAlarm(stubOf(table));
export const inside = (table, task) => runInDurableObject(stubOf(table), task);
export const alarmOf = (table) => inside(table, (_, { storage }) => storage.getAlarm());
export const runSql = (table, statement) =>
  inside(table, (_, { storage }) => void storage.sql.exec(statement));

/** Every row that the table has stored. */
export function rowsOf(table) {
  return inside(table, (_, { storage: { sql } }) =>
    sql
      .exec("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_*'")
      .toArray()
      .flatMap(({ name }) => sql.exec(`SELECT * FROM ${name}`).toArray()),
  );
}

/** Stops the clock of the Worker and its objects, a little ahead. Returns a way to move it on. */
export function stopClock() {
  let now = Date.now() + 3_600_000;
  const spy = vi.spyOn(Date, 'now').mockImplementation(() => now);
  onTestFinished(() => spy.mockRestore());
  return (ms) => {
    now += ms;
  };
}

/** Lets the time in which a socket must say hello run out at once. */
export function hurryGreeting() {
  const { setTimeout } = globalThis;
  const spy = vi
    .spyOn(globalThis, 'setTimeout')
    .mockImplementation((task, ms) => setTimeout(task, ms === GREETING_WITHIN_MS ? 1 : ms));
  onTestFinished(() => spy.mockRestore());
}

/** The errors that are logged during a test, parsed. */
export function watchLog() {
  const lines = [];
  const spy = vi.spyOn(console, 'error').mockImplementation((line) => lines.push(JSON.parse(line)));
  onTestFinished(() => spy.mockRestore());
  return lines;
}

/** An answer as `200`, or as its status and code: `409 table-full`. */
export function verdict({ status, body }) {
  return body.error ? `${status} ${body.error.code}` : status;
}

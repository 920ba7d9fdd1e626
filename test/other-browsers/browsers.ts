// Each browser is started by its own means, and then takes the same WebDriver commands.
import { once } from 'node:events';
import { globSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { eventually, freePort, start } from './processes.ts';

const ANSWER_WITHIN_MS = 120_000;

/** No name is looked up, so nothing but the test's own server can be reached. */
const FIREFOX_PREFERENCES = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'browser.aboutwelcome.enabled': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'intl.accept_languages': 'en-GB',
};

/** Debian has no geckodriver, so this speaks Marionette, the protocol that geckodriver wraps. */
async function firefox(folder, env, cleanup) {
  const port = await freePort();
  const preferences = Object.entries({ ...FIREFOX_PREFERENCES, 'marionette.port': port });
  const lines = preferences.map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`);
  writeFileSync(join(folder, 'user.js'), lines.join(''));
  const args = ['--marionette', '--no-remote', '--profile', folder, 'about:blank'];
  cleanup.use(start(process.env.FIREFOX ?? 'firefox-esr', args, { env }));
  const socket = await eventually(async () => {
    const attempt = connect(port, '127.0.0.1');
    await once(attempt, 'connect');
    return attempt;
  });
  cleanup.defer(() => socket.destroy());

  // A message is its length in bytes, a colon and JSON.
  const chunks = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  async function receive() {
    for (;;) {
      const from = unread.indexOf(':') + 1;
      const to = from + Number.parseInt(unread.toString('latin1', 0, from), 10);
      if (to <= unread.length) {
        const message = JSON.parse(unread.toString('utf8', from, to));
        unread = unread.subarray(to);
        return message;
      }
      unread = Buffer.concat([unread, (await chunks.next()).value]);
    }
  }
  async function send(name, parameters) {
    const json = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(error.message);
    return result?.value;
  }
  await receive();
  await send('NewSession', {});
  return send;
}

const PATHS = { Navigate: 'url', ExecuteScript: 'execute/sync', PerformActions: 'actions' };

async function webkit(_folder, env, cleanup) {
  const port = await freePort();
  cleanup.use(start('WebKitWebDriver', [`--port=${port}`], { env }));
  async function call(path, body = undefined) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message || value.error);
    return value;
  }
  await eventually(() => call('status'));
  const [binary] = globSync('/usr/lib/*/webkit2gtk-4.1/MiniBrowser');
  const options = { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
  const { sessionId } = await call('session', { capabilities: { alwaysMatch: options } });
  return (name, parameters) => call(`session/${sessionId}/${PATHS[name]}`, parameters);
}

export const BROWSERS = { WebKit: webkit, Firefox: firefox };

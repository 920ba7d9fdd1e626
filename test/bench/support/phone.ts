import { chromium } from '@playwright/test';
import { launchProduct } from './product.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** A slow 4G line: 150 ms a round trip, 1.6 Mbit/s down and 750 kbit/s up. */
export const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
const CPU_SLOWDOWN = 4;

export const QUIET_CHROMIUM = {
  executablePath: process.env.CHROMIUM,
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
};

/** What a page shows, as a selector and a pattern for its text. */
export const PLAYABLE = ['[role=status]', '^(Your turn|Playing alone)'];
export const CONTROLS = ['[aria-label="Table menu"]'];

export const launchBrowser = () => chromium.launch(QUIET_CHROMIUM);
export const newPhone = (browser) => browser.newContext(PHONE);

export async function visitOnce(phone, origin) {
  const page = await phone.newPage();
  await page.goto(origin);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto('about:blank');
}

/** Runs a task with a server of its own, and a phone that has been there before and has its files. */
export async function onReturningPhone(task) {
  const [server, browser] = await Promise.all([launchProduct(), launchBrowser()]);
  const { origin } = server;
  const phone = await newPhone(browser);
  await visitOnce(phone, origin);
  const outcome = await task({ origin, browser, phone });
  await Promise.all([server.kill(), browser.close()]);
  return outcome;
}

/** Runs in the page, since Playwright's own waiting would take much of a slowed processor. */
function installTimers() {
  let longestTaskMs = 0;
  new PerformanceObserver((tasks) => {
    longestTaskMs = Math.max(longestTaskMs, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: 'longtask' });
  const find = ([selector, text = '']) =>
    [...document.querySelectorAll(selector)].find((one) => new RegExp(text).test(one.textContent));
  const afterPaint = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

  async function until(shown) {
    const { promise, resolve, reject } = Promise.withResolvers();
    setTimeout(() => reject(new Error(`The page never showed ${shown}`)), 60_000);
    const changes = new MutationObserver(() => find(shown) && resolve());
    changes.observe(document, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    if (!find(shown)) await promise;
    changes.disconnect();
    await afterPaint();
    return performance.now();
  }

  window.timers = {
    until,
    async press(control, shown) {
      await until(control);
      const startedAt = performance.now();
      find(control).click();
      return (await until(shown)) - startedAt;
    },
    async freeze() {
      await afterPaint();
      const longest = longestTaskMs;
      longestTaskMs = 0;
      return longest;
    },
  };
}

/** A new tab on the slow phone. Its service worker is asleep, as it is between real visits. */
export async function slowTab(phone, line = SLOW_LINE, slowdown = CPU_SLOWDOWN) {
  const page = await phone.newPage();
  await page.addInitScript(installTimers);
  const devtools = await phone.newCDPSession(page);
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');
  await devtools.send('Network.enable');
  if (line) await devtools.send('Network.emulateNetworkConditions', line);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });

  async function call(timer, ...args) {
    const expression = `timers.${timer}(...${JSON.stringify(args)})`;
    const answer = await devtools.send('Runtime.evaluate', { expression, awaitPromise: true });
    if (answer.exceptionDetails) throw new Error(answer.result.description);
    return answer.result.value;
  }

  return {
    page,
    /** Resolves, once something is painted, to the time since the link was followed. */
    until: (shown) => call('until', shown),
    async open(link, shown) {
      await page.goto(link, { waitUntil: 'commit' });
      return call('until', shown);
    },
    /** The time from a tap on a control until something is painted. */
    press: (control, shown) => call('press', control, shown),
    /** The page's longest task since this was last asked, or 0 if none took 50 ms. */
    freeze: () => call('freeze'),
  };
}

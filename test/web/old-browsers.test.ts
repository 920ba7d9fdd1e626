// Compares all that the build ships with MDN's data on the oldest browsers that it is built for.
// If something new fails here: do without it, lower it in `web/build/lower-css.ts`, add it to
// `web/polyfills`, or list it below if the page works without it.
import { globSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import postcss from 'postcss';
import { expect, test } from 'vitest';
import { lowerCss } from '../../web/build/lower-css.ts';
import { OLDEST } from '../../web/build/targets.ts';

const { api, css } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const POLYFILLED = [
  ...['@container', 'container', 'container-type', 'container-name'],
  ...['structuredClone', 'URL.canParse', 'URL.parse', 'showModal'],
  ...['AbortSignal.abort', 'AbortSignal.timeout', 'AbortSignal.any', 'throwIfAborted'],
];

const DISPENSABLE = [
  ...['accent-color', 'color-scheme', 'overscroll-behavior', 'scrollbar-gutter', 'text-wrap'],
  ...['scrollbar-width', 'scrollbar-color', 'contain', 'content-visibility', 'scroll-behavior'],
  ...['overflow-wrap', 'outline', 'resize', ':focus-visible', ':backdrop', ':marker', ':selection'],
  '-webkit-tap-highlight-color',
  // The code asks first whether these are there.
  ...['userActivation', 'hasBeenActive', 'ClipboardItem', 'share', 'moveBefore'],
  ...['requestIdleCallback', 'getSubscription', 'getNotifications'],
  'Notification.requestPermission',
];

function isTooNew({ __compat: feature }) {
  return Object.entries(OLDEST).some(([browser, oldest]) => {
    const releases = [feature.support[browser === 'ios' ? 'safari_ios' : browser]].flat();
    const isOldEnough = ({ version_added: added, flags }) =>
      !flags && Number.parseFloat(`${added}`.replace('≤', '')) <= Number(oldest);
    return !releases.some(isOldEnough);
  });
}

/** Of `[name, feature]` pairs, the names that mean nothing but features that are too new. */
function tooNew(features) {
  const byName = Map.groupBy(
    features.filter(([, feature]) => feature.__compat),
    ([name]) => name,
  );
  const names = byName.keys().filter((name) => byName.get(name).every(([, one]) => isTooNew(one)));
  return new Set(names).difference(new Set([...POLYFILLED, ...DISPENSABLE]));
}

function built(pattern) {
  const files = globSync(`${import.meta.dirname}/../../dist/web/assets/${pattern}`);
  expect(files).not.toEqual([]);
  return files.map((file) => readFileSync(file, 'utf8')).join('\n');
}

const named = (features, nameOf) =>
  Object.entries(features).map(([key, feature]) => [nameOf(key), feature]);

test('the styles for old browsers use nothing that those lack', () => {
  const used = new Set();
  postcss.parse(built('*.old.css')).walk(({ prop, value = '', selector = '', name }) => {
    const words = `${value} ${selector}`.match(/:[\w-]+|(?<![\w-:])[a-z-]+\(/g) ?? [];
    for (const word of [prop, `@${name}`, ...words]) used.add(word);
  });
  const functions = [css.types, css.types.color, css.types.image, css.types.gradient];
  const lacking = tooNew([
    ...named(css.properties, (key) => key),
    ...named(css.selectors, (key) => `:${key}`),
    ...named(css['at-rules'], (key) => `@${key}`),
    ...functions.flatMap((types) => named(types, (key) => `${key}(`)),
  ]);
  expect([...lacking.intersection(used)]).toEqual([]);
});

test('the scripts use no browser feature that old browsers lack', () => {
  const scripts = built('*.js');
  // A name of one word could as well be a field of our own.
  const members = scripts
    .match(/(?<!\b[A-Z]\w\w+\.)(?<=\.)[a-z]+[A-Z]\w*(?=\()|(?<=navigator\.)\w+/g)
    .filter((name) => !(name in [] || name in String.prototype));
  const used = new Set([
    ...members,
    ...scripts.match(/(?<=new )[A-Z]\w+/g),
    ...scripts.match(/(?<![.\w])[A-Z]\w+\.[a-z]\w+|\bstructuredClone|\brequest[A-Z]\w+/g),
  ]);
  const lacking = tooNew([
    ...Object.entries(api),
    ...Object.entries(api).flatMap(([owner, features]) =>
      named(features, (key) => key.replace(/^(\w+)_static$/, `${owner}.$1`)),
    ),
  ]);
  expect([...lacking.intersection(used)]).toEqual([]);
});

test('no regular expression looks behind, which Safari learnt in 16.4', () => {
  expect(built('*.js').match(/.{0,20}\(\?<[=!].{0,20}/g)).toBeNull();
});

test.each([
  ['width:calc((9cqw - 1px) / 2)', 'width:calc(calc(9cqw - 1px) / 2)'],
  ['height:100dvh', 'height:100vh'],
  ['height:calc(2lh + 1px)', 'height:calc(2.5em + 1px)'],
  ['--size:min(hypot(var(--a),2px),9cqh)', '--size:min(max(var(--a),2px),9cqh)'],
  ['color:color-mix(in srgb,var(--a)22%,var(--b))', 'color:var(--b)'],
  ['color:color-mix(in srgb,var(--a),#000 25%)', 'color:var(--a)'],
  [
    'translate:calc(var(--x))calc(var(--y))',
    '--old-translate:translate(calc(var(--x)),calc(var(--y)))',
  ],
  ['transition:scale .1s', 'transition:transform .1s'],
])('%s is lowered to %s', (modern, old) => {
  expect(lowerCss(`a{${modern}}`)).toContain(`a{${old}`);
});

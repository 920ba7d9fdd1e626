import { followFeed } from '../../../client/feed.ts';
import { tournamentUrl } from '../../../core/protocol/paths.ts';

/** Follows a tournament as a page does. `until` resolves to the first truthy value of a test of its topics. */
export function follow(origin, { id }, topics, tokens = []) {
  const checks = new Set();
  let latest = {};
  const { close } = followFeed({
    url: tournamentUrl(origin, id),
    topics,
    tokens,
    onChange(state) {
      latest = state.topics;
      for (const check of checks) check();
    },
  });
  const until = (test) =>
    new Promise((resolve) => {
      function check() {
        const value = test(latest);
        if (!value) return;
        checks.delete(check);
        resolve(value);
      }
      checks.add(check);
      check();
    });
  return { until, close };
}

import { useEffect, useState } from 'preact/hooks';
import { type FeedState, followFeed, NO_FEED } from '../../client/feed.ts';
import { deploymentWatch } from './deployment.ts';
import { onWake } from './wake.ts';

export interface LiveFeed<Topics> extends FeedState<Topics> {
  serverNow(): number;
}

const NOT_YET = { ...NO_FEED, serverNow: Date.now };

/** Follows topics of the object at a path, such as `/api/lobby`, or of none while that is null. */
export function useFeed<Topics>(
  path: string | null,
  topics: readonly (keyof Topics & string)[],
  tokens: readonly string[] = [],
): LiveFeed<Topics> {
  const [feed, setFeed] = useState<LiveFeed<Topics>>(NOT_YET);
  useEffect(() => {
    if (path === null) return;
    const unwanted = new AbortController();
    const reloadIfReplaced = deploymentWatch(() => connection.close());
    const connection = followFeed<Topics>({
      url: location.origin + path,
      topics,
      tokens,
      isVisible: () => !document.hidden,
      onChange(state) {
        if (unwanted.signal.aborted) return;
        // What was shown stands until the topic arrives again, so that a change of topics does not flash.
        setFeed((last) => ({
          ...state,
          topics: { ...last.topics, ...state.topics },
          serverNow: connection.serverNow,
        }));
        reloadIfReplaced(state);
      },
    });
    onWake(connection.wake, unwanted.signal);
    return () => {
      unwanted.abort();
      connection.close();
    };
  }, [path, topics.join(), tokens.join()]);
  useEffect(() => () => setFeed(NOT_YET), [path]);
  return feed;
}

import { diceChecker } from '../../client/dice-checker.ts';
import { checkpointOf } from '../../client/dice-checkpoint.ts';
import { progressFrom } from '../../client/dice-progress.ts';
import { sharedNonces } from '../../client/shared-nonces.ts';
import { refuse } from '../../core/table/refusals.ts';

const asStored = (value) => JSON.parse(JSON.stringify(value));

/**
 * A browser, whose pages check the dice as real ones do and share what they store. `reports` gets
 * their faults and doubts. Without a `key` its nonces are random.
 */
export function device(set, tokens, { key = null, reports = [] } = {}) {
  const { world, service, network, client } = set;
  const one = { reports, progress: null, pledge: null, fetched: [], answer: (page) => page, open };

  async function fetchEvents(after, upTo) {
    await new Promise((resolve) => world.later(network.latencyMs(), resolve));
    if (!network.isReachable || network.copies() === 0) return refuse('connection-lost');
    one.fetched.push([after, upTo]);
    return one.answer(asStored(service.room.reader.events(after, upTo)));
  }

  /** Opens the table in a new tab, and returns its connection. */
  function open() {
    const connection = client(tokens, { pledge: one.pledge });
    const start = checkpointOf(connection.standing().view);
    if (!start) return connection;
    if (key) connection.setNonceSource(sharedNonces(() => key));
    const checker = diceChecker(one.progress ?? progressFrom(start), {
      fetchEvents,
      onProgress: (progress) => Object.assign(one, { progress: asStored(progress) }),
      onFault: (fault, source) => reports.push({ fault, source }),
      onDoubt: ({ kind }) => reports.push({ doubt: kind }),
    });
    let { pledge } = connection.standing();
    connection.subscribe((standing, news) => {
      if (standing.closed) return checker.stop();
      if (standing.pledge !== pledge) one.pledge = asStored(standing.pledge);
      pledge = standing.pledge;
      checker.onChange(standing, news);
    });
    return connection;
  }

  return one;
}

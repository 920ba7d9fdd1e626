// What a player waits for on a slow phone.
import { longMatch } from './growth/long-match.ts';
import { comingBack, offlineMove } from './page/breaks.ts';
import { linkToBoard, roundTrips } from './page/links.ts';
import { pageKilobytes } from './page/weight.ts';
import { printMachine, printTable } from './support/figures.ts';
import { onReturningPhone } from './support/phone.ts';
import { limitRun } from './support/processes.ts';
import { finish, goal, required } from './support/targets.ts';

const worst = (items, measure) => Math.max(...items.map(measure));

async function measure(site) {
  const links = await linkToBoard(site);
  printTable(
    'From a link until the board is playable: ms',
    links.map(({ title, firstMs, laterMs }) => ({
      Game: title,
      'First visit': firstMs,
      'Later visit': laterMs,
      'Later ÷ first': laterMs / firstMs,
    })),
  );
  const [first, later] = await roundTrips(site);
  console.log(`\nRound trips until then: ${first} on a first visit, and ${later} on a later one.`);

  const firstVisit = ['First visit, ms', worst(links, ({ firstMs }) => firstMs)];
  const laterShare = worst(links, ({ firstMs, laterMs }) => laterMs / firstMs);
  const kilobytes = await pageKilobytes(site.origin);
  const backMs = await comingBack(site);
  const frames = await offlineMove(site);
  const long = Object.values(await longMatch(site, 40_000));
  const freeze = [
    'Longest freeze at 40,000 events, ms',
    worst(long, ({ freezeMs = 0 }) => freezeMs),
  ];
  return [
    required(...firstVisit, { atMost: 1000 }),
    required('First visit, kB gzipped', kilobytes, { atMost: 50 }),
    required(
      'First visit, requests',
      worst(links, ({ requests }) => requests),
      { atMost: 10 },
    ),
    required('Later visit ÷ first', laterShare, { atMost: 0.6 }),
    required('Network back, until the board is live, ms', backMs, { atMost: 1500 }),
    required('Frames until an offline move shows', frames, { atMost: 1 }),
    required(...freeze, { atMost: 200 }),
    goal(...firstVisit, { atMost: 600 }),
    goal(
      'Later visit, ms',
      worst(links, ({ laterMs }) => laterMs),
      { atMost: 350 },
    ),
    goal(...freeze, { atMost: 50 }),
  ];
}

limitRun(12);
printMachine();
finish(await onReturningPhone(measure));

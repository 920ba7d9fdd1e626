import { join } from 'node:path';
import { launchParty } from './peers/party/launch.ts';
import { launch } from './support/processes.ts';
import { launchProduct, launchWithoutProxy } from './support/product.ts';

export function launchPeer(name, ...flags) {
  return launch(process.execPath, [
    join(import.meta.dirname, 'peers', name, 'server.ts'),
    ...flags,
  ]);
}

/** No required target refers to a contender that is `aside`, so it runs in the first round only. */
export const CONTENDERS = {
  tableside: { title: 'Tableside', wire: 'tableside', launch: launchProduct },
  withoutProxy: {
    title: 'Tableside, no proxy',
    wire: 'tableside',
    launch: launchWithoutProxy,
  },
  boardgame: {
    title: 'boardgame.io, memory',
    wire: 'boardgame',
    launch: () => launchPeer('boardgame'),
  },
  boardgameFiles: {
    title: 'boardgame.io, files',
    wire: 'boardgame',
    launch: (data) => launchPeer('boardgame', '--files', data),
  },
  colyseus: {
    title: 'Colyseus, immediate',
    wire: 'colyseus',
    launch: () => launchPeer('colyseus', '--immediate'),
  },
  colyseusDefault: {
    title: 'Colyseus, default',
    wire: 'colyseus',
    launch: () => launchPeer('colyseus'),
    aside: true,
  },
  party: { title: 'partyserver', wire: 'party', launch: launchParty },
  partyPlayersFirst: {
    title: 'partyserver, players first',
    wire: 'party',
    launch: (data) => launchParty(data, { className: 'PlayersFirst' }),
  },
  partyDeflate: {
    title: 'partyserver, deflate',
    wire: 'party',
    launch: (data) => launchParty(data, { deflate: true }),
    aside: true,
  },
};

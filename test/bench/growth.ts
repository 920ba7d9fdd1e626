// Times whatever grows with use, at a usual size and at ten times that.
// `-- folder` runs one scene, and `-- folder 5000` gives its usual size too.
import { folderOf } from './growth/folder.ts';
import { lobbyOf } from './growth/lobby.ts';
import { longMatch } from './growth/long-match.ts';
import { offlineWith } from './growth/offline.ts';
import { playerOf } from './growth/player.ts';
import { rematches } from './growth/rematches.ts';
import { studyOf } from './growth/study.ts';
import { tournamentOf } from './growth/tournament.ts';
import { figure, printMachine, printTable } from './support/figures.ts';
import { onReturningPhone } from './support/phone.ts';
import { limitRun } from './support/processes.ts';

const SCENES = {
  match: [longMatch, 4000, 'events in a match'],
  rematches: [rematches, 50, 'matches at a table'],
  player: [playerOf, 100, 'tables of one player'],
  lobby: [lobbyOf, 100, 'listed tables'],
  tournament: [tournamentOf, 50, 'entrants'],
  study: [studyOf, 100_000, 'moves in a study tree'],
  offline: [offlineWith, 3, 'games on the device, offline'],
  folder: [folderOf, 200, 'tables in a data folder'],
};

function text({ ms, freezeMs }) {
  return freezeMs ? `${figure(ms)} (${figure(freezeMs)})` : figure(ms);
}

limitRun(30);
printMachine();
const [only, size] = process.argv.slice(2);
for (const [name, [scene, usual, unit]] of Object.entries(SCENES)) {
  if (only && name !== only) continue;
  const sizes = [1, 10].map((times) => times * Number(size ?? usual));
  const columns = [];
  for (const count of sizes) columns.push(await onReturningPhone((site) => scene(site, count)));
  const rows = Object.keys(columns[0]).map((wait) => ({
    Wait: wait,
    Usual: text(columns[0][wait]),
    'Ten times': text(columns[1][wait]),
  }));
  printTable(`${sizes.map(figure).join(' and ')} ${unit}: ms (longest freeze)`, rows);
}
process.exit();

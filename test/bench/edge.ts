// An estimate, from distances alone, of what placing objects gains on Cloudflare.
import { distanceKm, meetingRegion, nearestRegion, REGIONS } from '../../core/regions.ts';
import { printTable } from './support/figures.ts';

/** Light covers 200 km of fibre in a millisecond, and cables are half as long again as a straight line. */
const KM_PER_MS = 200 / 1.5;
/** Where the objects that there is only one of happen to be, and an organiser. */
const HOME = 'weur';

const CITIES = {
  Berlin: [52.5, 13.4],
  Chicago: [41.9, -87.6],
  Jakarta: [-6.2, 106.8],
  Madrid: [40.4, -3.7],
  Melbourne: [-37.8, 145],
  Osaka: [34.7, 135.5],
  Seattle: [47.6, -122.3],
  Seoul: [37.6, 127],
  Taipei: [25, 121.6],
};
const PAIRS = [
  ['Madrid', 'Berlin'],
  ['Seattle', 'Chicago'],
  ['Osaka', 'Seoul'],
  ['Taipei', 'Jakarta'],
  ['Melbourne', 'Melbourne'],
  ['Seattle', 'Madrid'],
];

const oneWayMs = (from, to) => distanceKm(from, to) / KM_PER_MS;
const regionOf = (city) => nearestRegion(CITIES[city]);

function pairedTable(cities) {
  const region = meetingRegion(cities.map(regionOf));
  const through = (place) =>
    cities.reduce((ms, city) => ms + oneWayMs(CITIES[city], REGIONS[place]), 0);
  return {
    Players: cities.join(', '),
    'Made in': region,
    'Beside its maker': through(HOME),
    Placed: through(region),
  };
}

/** A visit asks for the page, for a socket and for the view. A relay answers the last two, or all. */
function farSpectator(city) {
  const relay = REGIONS[regionOf(city)];
  const [toTable, toRelay] = [REGIONS[HOME], relay].map((to) => 2 * oneWayMs(CITIES[city], to));
  return {
    Spectator: city,
    'Joins the table': 3 * toTable,
    // The table is still asked for the page, and says which relay to try.
    'Joins a relay': 2 * toTable + 2 * toRelay,
    '… right after a neighbour': 3 * toRelay,
    'A move, direct': toTable / 2,
    'A move, relayed': oneWayMs(REGIONS[HOME], relay) + toRelay / 2,
  };
}

printTable('Estimated ms until the opponent sees a move', PAIRS.map(pairedTable));
printTable(
  `Estimated ms for a spectator of a table in ${HOME}`,
  ['Chicago', 'Osaka', 'Melbourne'].map(farSpectator),
);

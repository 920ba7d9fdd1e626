import { sum } from './sum.ts';

export type Point = readonly [latitude: number, longitude: number];

/** Cloudflare's location hints. It names no cities, so each point is a large exchange in the region. */
export const REGIONS = {
  wnam: [37.3, -121.9], // San Jose
  enam: [39, -77.5], // Ashburn
  sam: [-23.6, -46.6], // São Paulo
  weur: [51.5, -0.1], // London
  eeur: [52.2, 21], // Warsaw
  me: [25.2, 55.3], // Dubai
  afr: [-26.2, 28], // Johannesburg
  apac: [22.3, 114.2], // Hong Kong
  'apac-ne': [35.7, 139.7], // Tokyo
  'apac-se': [1.4, 103.8], // Singapore
  oc: [-33.9, 151.2], // Sydney
} as const satisfies Record<string, Point>;

export type Region = keyof typeof REGIONS;

export const ALL_REGIONS = Object.keys(REGIONS) as Region[];
/** An object that is asked for in one of the others is made in one of these. */
export const HOSTING_REGIONS = ALL_REGIONS.filter((one) => !['sam', 'me', 'afr'].includes(one));

const EARTH_RADIUS_KM = 6371;
/** Beyond this, a round trip takes over 60 ms. */
const FAR_KM = 4000;

export function distanceKm(one: Point, other: Point): number {
  const radians = (degrees: number): number => (degrees * Math.PI) / 180;
  const haversine = (degrees: number): number => Math.sin(radians(degrees) / 2) ** 2;
  const narrowing = Math.cos(radians(one[0])) * Math.cos(radians(other[0]));
  const angle = haversine(one[0] - other[0]) + narrowing * haversine(one[1] - other[1]);
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.sqrt(angle));
}

export function nearestRegion(point: Point): Region {
  return least(ALL_REGIONS, (region) => distanceKm(point, REGIONS[region]));
}

/** Where a table is best made for these players. Squares favour a place between them. */
export function meetingRegion(players: readonly Region[]): Region {
  return least(HOSTING_REGIONS, (region) =>
    sum(players.map((player) => distanceKm(REGIONS[player], REGIONS[region]) ** 2)),
  );
}

export function areFarApart(one: Region, other: Region): boolean {
  return distanceKm(REGIONS[one], REGIONS[other]) > FAR_KM;
}

function least(regions: readonly Region[], cost: (region: Region) => number): Region {
  return regions.reduce((best, region) => (cost(region) < cost(best) ? region : best));
}

import { expect, test } from 'vitest';
import { ALL_REGIONS, distanceKm, meetingRegion, nearestRegion } from '../../core/regions.ts';

const CITIES = {
  wnam: [49.3, -123.1], // Vancouver
  enam: [43.7, -79.4], // Toronto
  sam: [-34.6, -58.4], // Buenos Aires
  weur: [40.4, -3.7], // Madrid
  eeur: [50.5, 30.5], // Kyiv
  me: [24.7, 46.7], // Riyadh
  afr: [-1.3, 36.8], // Nairobi
  apac: [25, 121.6], // Taipei
  'apac-ne': [37.6, 127], // Seoul
  'apac-se': [-6.2, 106.8], // Jakarta
  oc: [-21.1, -175.2], // Nukuʻalofa, across the date line
};

test.for(ALL_REGIONS)('a city is served from its own region: %s', (region) => {
  expect(nearestRegion(CITIES[region])).toBe(region);
});

test('distances are along the globe', () => {
  expect(distanceKm([0, 0], [90, 0])).toBeCloseTo(10_008, 0);
  expect(distanceKm([0, 179], [0, -179])).toBeCloseTo(222, 0);
});

test.for([
  [['oc', 'oc'], 'oc'],
  [['sam', 'sam'], 'enam'],
  [['weur', 'oc'], 'apac'],
  [['weur', 'weur', 'weur', 'enam'], 'weur'],
])('players in %j meet in %s', ([players, region]) => {
  expect(meetingRegion(players)).toBe(region);
});

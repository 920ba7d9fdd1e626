import type { Region } from '../../core/regions.ts';

/** What the Worker tells a table or a relay of a socket that it brings. */
export interface Arrival {
  readonly region: Region;
  readonly isPlayer: boolean;
}

export function arrivalUrl({ region, isPlayer }: Arrival): string {
  return `https://object/?region=${region}${isPlayer ? '&player' : ''}`;
}

export function arrivalOf(request: Request): Arrival {
  const { searchParams } = new URL(request.url);
  return { region: searchParams.get('region') as Region, isPlayer: searchParams.has('player') };
}

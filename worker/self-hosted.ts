// The Worker as `tableside serve` runs it.
export { HallObject } from './hall/hall.ts';
export { FillingHall, LeavingTable, upgrade } from './hall/upgrade.ts';
export { default, LobbyObject, RelayObject } from './index.ts';

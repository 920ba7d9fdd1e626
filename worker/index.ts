export { default } from './handler.ts';
export { CodesObject } from './objects/codes.ts';
export { LobbyObject } from './objects/lobby/object.ts';
export { PlayerObject } from './objects/player/object.ts';
export { RelayObject } from './objects/relay.ts';
export { TableObject } from './objects/table/object.ts';
export { TournamentObject } from './objects/tournament/object.ts';
export { UptimeObject } from './objects/uptime.ts';

export { app as default } from './http/app.ts';
export { LobbyObject } from './objects/lobby.ts';
export { RelayObject } from './objects/relay.ts';
export { TableObject } from './objects/table/object.ts';

/** By name, so that another process can be told which to use. The peers' load only if asked for. */
export const WIRES = {
  tableside: async () => (await import('./tableside.ts')).tablesideWire,
  lobby: async () => (await import('./lobby-visitor.ts')).lobbyWire,
  boardgame: async () => (await import('../peers/boardgame/wire.ts')).boardgameWire,
  colyseus: async () => (await import('../peers/colyseus/wire.ts')).colyseusWire,
  party: async () => (await import('../peers/party/wire.ts')).partyWire,
};

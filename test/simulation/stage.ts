import { connect } from '../../client/connection.ts';
import { newToken } from '../../client/random.ts';
import { gameOf } from '../../core/games/catalog.ts';
import { simulatedNetwork } from './network.ts';
import { simulatedService } from './service.ts';
import { virtualWorld } from './world.ts';

/** A real room and real clients on virtual time. Call `world.restore()` when done. */
export function stage(settings, seed = 1) {
  const world = virtualWorld(seed);
  const service = simulatedService(world);
  const network = simulatedNetwork(world, service);
  const { rules } = gameOf(settings.game);
  const host = newToken();
  const { invite } = service.room.create('table', host, settings);

  function client(tokens = [], options = {}) {
    const { WebSocket, probe } = network;
    const first = { view: structuredClone(service.room.view), now: service.now() };
    return connect({
      origin: 'http://table',
      rules,
      ...first,
      tokens,
      WebSocket,
      probe,
      ...options,
    });
  }

  return { world, service, network, rules, host, invite, client };
}

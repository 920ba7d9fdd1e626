import { get } from 'node:http';

const CALL_EVERY_MS = 5000;

/**
 * The hall runs the clocks, but only a request starts it: after workerd has started, and after a
 * failed write has stopped it. Asking for the server's health is such a request.
 */
export function keepHallRunning(workerdPort: () => Promise<number>): void {
  // If workerd has gone, it is being started again, and the next call finds it.
  const ignore = (): void => {};
  const ask = (port: number): void => {
    const health = { host: '127.0.0.1', port, path: '/api/health', agent: false };
    get(health, (answer) => answer.resume()).on('error', ignore);
  };
  const call = (): void => void workerdPort().then(ask, ignore);
  call();
  setInterval(call, CALL_EVERY_MS).unref();
}

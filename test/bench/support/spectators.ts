import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

/** Spectators in a process of their own, so that reading their sockets never delays a player. */
export async function spectatorsOf(wireName, room) {
  const child = fork(join(import.meta.dirname, 'spectator-process.ts'), [wireName]);
  const onExit = () => {
    throw new Error('The spectators stopped');
  };
  child.once('exit', onExit);
  await once(child, 'message');

  async function ask(method, ...args) {
    child.send({ method, args });
    const [answer] = await once(child, 'message');
    return answer;
  }

  return {
    /** Resolves to how long each took to see the board. */
    join: (count, atOnce = 50) => ask('join', room, count, atOnce),
    /** Once all have seen move `ply`, resolves to when the last of them saw each move. */
    seenBy: (ply) => ask('seenBy', ply),
    /** Chooses so many to say a line every `gapMs` each, while the chat is not paused. */
    startChat: (count, gapMs) => ask('startChat', count, gapMs),
    resumeChat: () => ask('setChatting', true),
    pauseChat: () => ask('setChatting', false),
    census: () => ask('census'),
    async leave() {
      child.off('exit', onExit).kill('SIGKILL');
      await once(child, 'exit');
    },
  };
}

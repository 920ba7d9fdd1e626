import { expect, onTestFinished } from 'vitest';
import { PROTOCOL_VERSION } from '../../../core/protocol.ts';
import { visitor } from '../harness.ts';

/** Speaks to the hall as the gate does, over the trunk that a client of this table is offered. */
export async function trunkTo(table) {
  const { webSocket } = await visitor().upgrade(table);
  webSocket.accept();
  onTestFinished(() => webSocket.close());
  const lists = [];
  webSocket.addEventListener('message', ({ data }) => void lists.push(JSON.parse(data)));
  const received = () => lists.flat();
  const handled = () => received().filter(({ type }) => type === 'handled').length;

  /** Resolves once the hall has dealt with the list. */
  async function post(...list) {
    const before = handled();
    webSocket.send(JSON.stringify(list));
    await expect.poll(handled, { interval: 5 }).toBe(before + 1);
  }

  return {
    webSocket,
    lists,
    received,
    post,
    greet: (client, { id }, ...tokens) =>
      post(
        { type: 'open', client, table: id },
        frame(client, { type: 'hello', protocol: PROTOCOL_VERSION, tokens }),
      ),
    /** Who was sent a frame with this in it, send by send. */
    toldOf: (word) =>
      received().flatMap(({ clients, text }) => (text?.includes(word) ? [clients] : [])),
  };
}

export function frame(client, content) {
  return { type: 'frame', client, text: JSON.stringify(content) };
}

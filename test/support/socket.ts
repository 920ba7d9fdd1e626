import { PROTOCOL_VERSION } from '../../core/protocol/messages.ts';

/** Speaks the socket protocol by hand, over a WebSocket of any runtime. */
export function talkOver(socket) {
  const frames = [];
  const unread = [];
  let wake = () => {};
  let lastId = 0;

  const talk = {
    socket,
    /** All that has arrived. */
    frames,
    isClosed: false,
    events: () => frames.filter(Array.isArray).flat(),
    moves: () => talk.events().flatMap(({ move }) => move ?? []),
    send: (frame) => socket.send(typeof frame === 'string' ? frame : JSON.stringify(frame)),

    /** Takes the first frame not yet taken that passes the test. Rejects if the socket closes. */
    async next(test) {
      for (;;) {
        const index = unread.findIndex(test);
        if (index >= 0) return unread.splice(index, 1)[0];
        if (talk.isClosed) throw new Error('The socket closed');
        await new Promise((resolve) => {
          wake = resolve;
        });
      }
    },
    answer: () => talk.next(({ type }) => type === 'done' || type === 'refused'),
    hello(...tokens) {
      talk.send({ type: 'hello', protocol: PROTOCOL_VERSION, tokens });
      return talk.next(({ type }) => type === 'view');
    },
    command(command, as = 0) {
      const id = ++lastId;
      talk.send({ type: 'command', id, as, command });
      return talk.next((frame) => frame.id === id);
    },
  };

  socket.addEventListener('message', ({ data }) => {
    const frame = data === 'pong' ? data : JSON.parse(data);
    frames.push(frame);
    unread.push(frame);
    wake();
  });
  for (const type of ['close', 'error']) {
    socket.addEventListener(type, () => {
      talk.isClosed = true;
      wake();
    });
  }
  return talk;
}

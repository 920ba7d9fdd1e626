import { Sender } from 'ws';

declare module 'ws' {
  /** ws exports this, but its types leave it out. */
  const Sender: {
    frame(data: Buffer, options: { fin: boolean; opcode: number }): Buffer[];
  };
}

const WHOLE_TEXT = { fin: true, opcode: 1 };

/** A WebSocket frame as it goes down the wire. Making it once saves a tenth of what a crowd costs. */
export function frameOf(text: string): Buffer {
  return Buffer.concat(Sender.frame(Buffer.from(text), WHOLE_TEXT));
}

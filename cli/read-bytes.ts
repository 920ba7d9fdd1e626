import { createReadStream } from 'node:fs';

/**
 * Reads a file, or with `-` standard input. It stops just past the limit, so that a huge file or
 * an endless pipe can be refused at once.
 */
export async function readBytes(file: string, maxBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > maxBytes) break;
  }
  return Buffer.concat(chunks);
}

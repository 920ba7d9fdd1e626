import { schema, t } from '@colyseus/schema';

export const State = schema(
  { board: t.array('uint8'), ply: t.uint8(), over: t.boolean() },
  'State',
);

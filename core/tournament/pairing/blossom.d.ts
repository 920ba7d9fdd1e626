declare module 'edmonds-blossom-fixed' {
  /** The matching of most weight, as each vertex's mate or -1. */
  export default function blossom(
    edges: readonly (readonly [from: number, to: number, weight: number])[],
    maxCardinality: boolean,
  ): number[];
}

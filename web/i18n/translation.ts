// Apart from `translate.ts`, so that the service worker can read strings without a page's types.

/** The shape of a table of English strings, which a translation must fill completely. */
export type Translation<English> = {
  readonly [Key in keyof English]: English[Key] extends string
    ? string
    : English[Key] extends (...values: infer Values) => string
      ? (...values: Values) => string
      : Translation<English[Key]>;
};

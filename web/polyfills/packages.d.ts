declare module 'container-query-polyfill';

declare module 'css-has-pseudo/browser' {
  export default function hasPseudo(
    document: Document,
    options: { forcePolyfill: boolean; observedAttributes: string[] },
  ): void;
}

const nonce = document.querySelector<HTMLElement>('script[nonce]')?.nonce ?? '';

/** Lets a style element or a link past the page's content security policy. */
export function allow(element: Element): void {
  element.setAttribute('nonce', nonce);
}

/** Polyfills add style elements of their own, which are read again once they have changed. */
export function allowStyles(): void {
  for (const style of document.querySelectorAll('style')) {
    allow(style);
    style.append(' ');
  }
}

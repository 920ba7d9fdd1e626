/** Whether the page's address, and so every link that it makes, works only on this computer. */
export function isOnLoopback(): boolean {
  return /^(localhost|127\.|\[::1\])/.test(location.host);
}

const KEPT_LINES = 20;

/** Says something to screen readers. Each call adds a line, so that a repeat is spoken too. */
export function announce(text: string): void {
  const log = document.getElementById('announcements');
  if (!log) return;
  log.appendChild(document.createElement('p')).textContent = text;
  if (log.childElementCount > KEPT_LINES) log.firstElementChild?.remove();
}

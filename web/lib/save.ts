import { signal } from '@preact/signals';

/** The latest file that was handed over. A page cannot tell whether the browser refused it. */
export const lastSaved = signal<{ readonly name: string; readonly content: Blob } | null>(null);

/** Hands the person a file to keep. */
export function save(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  lastSaved.value = { name, content };
  // Safari reads the address only once the person has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Hands the person a file to keep. */
export function save(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  // Safari reads the address only once the person has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

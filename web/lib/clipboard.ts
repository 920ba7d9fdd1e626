/**
 * Resolves to whether the text was copied. Call it during a click: Safari refuses later, which is
 * why the text may still be a promise.
 */
export async function copyText(text: string | Promise<string>): Promise<boolean> {
  const ready = Promise.resolve(text);
  try {
    const blob = ready.then((it) => new Blob([it], { type: 'text/plain' }));
    // Without a clipboard API nothing else would hear of a text that never came.
    blob.catch(() => {});
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    return true;
  } catch {
    return ready.then(copyBySelecting, () => false);
  }
}

/** The only way over plain http and in many chat apps, which lack or refuse the clipboard API. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement('textarea'), {
    value: text,
    readOnly: true,
    className: 'visually-hidden',
  });
  // Outside an open dialog nothing can be selected.
  (document.querySelector('dialog[open]') ?? document.body).append(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  focused?.focus();
  return copied;
}

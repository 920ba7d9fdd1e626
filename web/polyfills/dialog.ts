import dialogPolyfill from 'dialog-polyfill';

const STYLES = `
  dialog { position: fixed; inset: 0; height: fit-content; overflow: auto }
  dialog:not([open]) { display: none }
  dialog + .backdrop, ._dialog_overlay { position: fixed; inset: 0 }
  dialog + .backdrop { background: #0009 }`;

if (!('showModal' in document.createElement('dialog'))) {
  document.head.prepend(Object.assign(document.createElement('style'), { textContent: STYLES }));
  Object.assign(HTMLElement.prototype, {
    // Registering gives the element a method of its own.
    showModal(this: HTMLDialogElement) {
      dialogPolyfill.forceRegisterDialog(this);
      this.showModal();
    },
  });
}

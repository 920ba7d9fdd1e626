// A worker has built-ins of its own. Its `.old` twin loads their polyfills first.
globalThis.Worker = class extends Worker {
  constructor(url: string | URL, options?: WorkerOptions) {
    super(`${url}`.replace(/\.js$/, '.old.js'), options);
  }
};

export default {
  layout: 'Show',
  layouts: { table: 'Whole table', board: 'Board', clocks: 'Board and clocks', score: 'Score bar' },
  preview: 'Preview',
  link: 'Link, for a stream',
  linkDetail: (width: number, height: number) =>
    `In OBS, add it as a browser source of ${width} × ${height}, or any other size.`,
  code: 'Code, for a web page',
  copy: 'Copy',
  copyThis: (what: string) => `Copy: ${what}`,
  copied: 'Copied',
  copyFailed: 'The browser would not copy it. Select it and copy it yourself.',
};

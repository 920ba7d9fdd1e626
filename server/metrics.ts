export interface Metric {
  /** A counter's ends in `_total`. */
  readonly name: string;
  readonly help: string;
  readonly value: number;
}

/** In Prometheus's text format. */
export function exposition(metrics: readonly Metric[]): string {
  const lines = metrics.flatMap(({ name, help, value }) => [
    `# HELP tableside_${name} ${help}`,
    `# TYPE tableside_${name} ${name.endsWith('_total') ? 'counter' : 'gauge'}`,
    `tableside_${name} ${value}`,
  ]);
  return `${lines.join('\n')}\n`;
}

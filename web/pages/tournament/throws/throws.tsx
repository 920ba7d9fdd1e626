import type { JSX } from 'preact';
import { AwaitPart, Placeholder } from '../../../ui/loading.tsx';
import type { Props } from '../session.ts';
import type { ChartsProps } from './charts.tsx';

const loadCharts = (): Promise<typeof import('./charts.tsx')> => import('./charts.tsx');

/** The charts bring the names of hands with them, so only an event with dice downloads them. */
export function Throws({ tournament, slide }: Props & Pick<ChartsProps, 'slide'>): JSX.Element {
  const tally = tournament.feed.topics.throws;
  if (!tally) return <Placeholder pending="loading" />;
  return (
    <AwaitPart from={loadCharts}>{(Charts) => <Charts tally={tally} slide={slide} />}</AwaitPart>
  );
}

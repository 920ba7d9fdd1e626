import type { JSX } from 'preact';
import type { Settings } from '../../../core/tournament/view.ts';
import { t } from '../../tournament/strings/index.ts';
import { Select } from '../../ui/fields.tsx';
import { durationText } from '../../ui/time-control.ts';

export type Pace = Pick<Settings, 'breakMs' | 'showUpMs' | 'manual'>;

const BREAKS_S = [0, 10, 20, 60, 180, 300, 600];
const WAITS_S = [30, 60, 120, 300, 900];
const MANUAL = -1;

/** A program may have set a time that is not on offer. */
function timeChoices(seconds: readonly number[], presentMs: number): [number, string][] {
  return [...new Set([...seconds.map((count) => count * 1000), presentMs])]
    .sort((a, b) => a - b)
    .map((ms) => [ms, durationText(ms)]);
}

export function PaceFields(props: {
  readonly pace: Pace;
  onChange(change: Partial<Pace>): void;
}): JSX.Element {
  const { breakMs, showUpMs, manual } = props.pace;
  return (
    <>
      <Select
        label={t().form.break}
        value={manual ? MANUAL : breakMs}
        choices={[...timeChoices(BREAKS_S, breakMs), [MANUAL, t().form.manual]]}
        onChange={(ms) =>
          props.onChange(ms === MANUAL ? { manual: true } : { manual: false, breakMs: ms })
        }
      />
      <Select
        label={t().form.showUp}
        value={showUpMs}
        choices={timeChoices(WAITS_S, showUpMs)}
        onChange={(ms) => props.onChange({ showUpMs: ms })}
      />
    </>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_CLOCK_MS } from '../../../core/limits.ts';
import type { TimeControl } from '../../../core/table/clock.ts';
import { DAY_MS } from '../../lib/time.ts';
import { Choice, Field, Select } from '../../ui/fields.tsx';
import { timeControlText } from '../../ui/time-control.ts';
import { t } from '../strings/index.ts';

const SECOND_MS = 1000;
const MINUTE_MS = 60_000;
const USUAL = { initialMs: 5 * MINUTE_MS, incrementMs: 3 * SECOND_MS };
const USUAL_PER_MOVE = { perMoveMs: 30 * SECOND_MS };

const PRESETS: readonly (TimeControl | null)[] = [
  null,
  { initialMs: MINUTE_MS, incrementMs: SECOND_MS },
  { initialMs: 3 * MINUTE_MS, incrementMs: 2 * SECOND_MS },
  USUAL,
  { initialMs: 10 * MINUTE_MS, incrementMs: 5 * SECOND_MS },
  { perMoveMs: 15 * SECOND_MS },
  USUAL_PER_MOVE,
  { perMoveMs: DAY_MS },
  { perMoveMs: 3 * DAY_MS },
];
/** What `findIndex` gives for a clock that is not among the presets. */
const CUSTOM = -1;

interface Props<Control> {
  readonly clock: Control;
  readonly onChange: (clock: Control) => void;
}

export function ClockField({
  clock,
  onChange,
  isRequired,
}: Props<TimeControl | null> & { readonly isRequired?: boolean }): JSX.Element {
  const [preset, setPreset] = useState(
    PRESETS.findIndex((control) => JSON.stringify(control) === JSON.stringify(clock)),
  );
  return (
    <>
      <Select
        label={t().clock}
        value={preset}
        choices={[
          ...PRESETS.map((control, index) => [index, timeControlText(control)] as const).filter(
            ([index]) => PRESETS[index] || !isRequired,
          ),
          [CUSTOM, t().custom],
        ]}
        onChange={(index) => {
          setPreset(index);
          onChange(index === CUSTOM ? (clock ?? USUAL) : (PRESETS[index] ?? null));
        }}
      />
      {preset === CUSTOM && clock && <CustomClock clock={clock} onChange={onChange} />}
    </>
  );
}

function CustomClock({ clock, onChange }: Props<TimeControl>): JSX.Element {
  return (
    <div class="stack wide">
      <Choice
        label={t().clockKind}
        value={'perMoveMs' in clock ? 'move' : 'game'}
        choices={[
          ['game', t().perGame],
          ['move', t().perMove],
        ]}
        onChange={(kind) => onChange(kind === 'move' ? USUAL_PER_MOVE : USUAL)}
      />
      {'perMoveMs' in clock ? (
        <Amount
          label={t().seconds}
          ms={clock.perMoveMs}
          unitMs={SECOND_MS}
          min={1}
          onChange={(perMoveMs) => onChange({ perMoveMs })}
        />
      ) : (
        <div class="row even">
          <Amount
            label={t().minutes}
            ms={clock.initialMs}
            unitMs={MINUTE_MS}
            min={0.1}
            onChange={(initialMs) => onChange({ ...clock, initialMs })}
          />
          <Amount
            label={t().increment}
            ms={clock.incrementMs}
            unitMs={SECOND_MS}
            min={0}
            onChange={(incrementMs) => onChange({ ...clock, incrementMs })}
          />
        </div>
      )}
    </div>
  );
}

function Amount(props: {
  readonly label: string;
  readonly ms: number;
  readonly unitMs: number;
  readonly min: number;
  readonly onChange: (ms: number) => void;
}): JSX.Element {
  const [initial] = useState(props.ms / props.unitMs);
  return (
    <Field label={props.label}>
      <input
        class="input"
        type="number"
        required
        step="any"
        min={props.min}
        max={MAX_CLOCK_MS / props.unitMs}
        defaultValue={initial}
        onInput={({ currentTarget }) =>
          props.onChange(Math.round(currentTarget.valueAsNumber * props.unitMs) || 0)
        }
      />
    </Field>
  );
}

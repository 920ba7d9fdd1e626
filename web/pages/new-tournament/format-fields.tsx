import type { JSX } from 'preact';
import { t as common } from '../../i18n/strings/index.ts';
import { t } from '../../tournament/strings/index.ts';
import { Select } from '../../ui/fields.tsx';
import { ClockField } from '../new-table/clock-field.tsx';
import type { Draft, Picks } from './draft.ts';

const TIE_LENGTHS = [1, 2, 3, 4, 5];
const THROW_COUNTS = [10, 20, 30, 50, 100];

/** The format, and those of the other fields that it has a use for. */
export function FormatFields(props: {
  readonly draft: Draft;
  onChange(change: Partial<Picks>): void;
}): JSX.Element {
  const { draft, onChange } = props;
  const { format, rounds = 0, cycles, table } = draft.request;
  const words = t().form;
  return (
    <>
      <Select
        label={words.format}
        value={format}
        choices={draft.formats.map((one) => [one, t().formats[one]])}
        onChange={(format) => onChange({ format })}
      />
      <p class="muted wide">{words.formatDetails[format]}</p>
      {draft.roundCounts.length > 0 && (
        <Select
          label={format === 'race' ? t().levels : words.rounds}
          value={rounds}
          choices={draft.roundCounts.map((count) => [count, count ? `${count}` : words.automatic])}
          onChange={(rounds) => onChange({ rounds })}
        />
      )}
      {cycles && (
        <Select
          label={words.cycles}
          value={cycles}
          choices={[
            [1, words.once],
            [2, words.twice],
          ]}
          onChange={(cycles) => onChange({ cycles })}
        />
      )}
      {table.firstTo && (
        <Select
          label={words.tie}
          value={table.firstTo}
          choices={TIE_LENGTHS.map((wins) => [wins, common().firstTo(wins)])}
          onChange={(firstTo) => onChange({ firstTo })}
        />
      )}
      {draft.seatCounts.length > 1 && (
        <Select
          label={words.seats}
          value={table.seats ?? 2}
          choices={draft.seatCounts.map((count) => [count, `${count}`])}
          onChange={(seats) => onChange({ seats })}
        />
      )}
      {table.throws && (
        <Select
          label={words.throws}
          value={table.throws}
          choices={THROW_COUNTS.map((count) => [count, `${count}`])}
          onChange={(throws) => onChange({ throws })}
        />
      )}
      <ClockField
        isRequired
        clock={table.clock}
        onChange={(clock) => onChange({ clock: clock ?? undefined })}
      />
    </>
  );
}

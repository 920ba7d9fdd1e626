import type { ComponentChildren, JSX } from 'preact';
import type { Throws } from '../../../../core/table/report.ts';
import { kindName } from '../../../games/three-dice/words.ts';
import { language } from '../../../i18n/translate.ts';
import { t } from '../../../tournament/strings/index.ts';
import { Die } from '../../../ui/dice.tsx';
import { type Distribution, diceIn, facesIn, handsIn, sumsIn } from './distributions.ts';
import './charts.css';

/** The most bars that have room for their counts on a phone. */
const ROOMY_BARS = 11;

export interface ChartsProps {
  readonly tally: Throws;
  /** For a projector: one chart at a time, which changes as this counts up, and no tables. */
  readonly slide?: number | undefined;
}

/** Every throw of the event, against the exact chances. */
export default function Charts({ tally, slide }: ChartsProps): JSX.Element {
  const dice = diceIn(tally);
  if (dice === 0) return <p class="muted">{t().charts.none}</p>;
  const words = t().charts;
  const hasTable = slide === undefined;
  const sums = sumsIn(tally);
  // One die has only faces, and it takes three to make a hand.
  const charts = [
    <Chart
      key="faces"
      title={words.faces}
      {...facesIn(tally)}
      name={String}
      mark={(face) => <Die face={face} />}
      hasTable={hasTable}
    />,
    <Chart key="sums" title={words.sums} {...sums} name={String} hasTable={hasTable} />,
    <Chart
      key="hands"
      title={words.hands}
      {...handsIn(tally)}
      name={(kind) => kindName(kind, dice)}
      hasTable={hasTable}
    />,
  ].slice(0, dice);
  return (
    <div class="charts">
      <p class="legend muted">
        <span>{words.throws(sums.total)}</span> <span class="thrown">{words.thrown}</span>{' '}
        <span class="expected">{words.expected}</span>
      </p>
      {slide === undefined ? charts : charts[slide % charts.length]}
    </div>
  );
}

interface ChartProps<Outcome> extends Distribution<Outcome> {
  readonly title: string;
  readonly hasTable: boolean;
  name(outcome: Outcome): string;
  /** What stands under a bar, if not its name. */
  mark?(outcome: Outcome): ComponentChildren;
}

function Chart<Outcome>(props: ChartProps<Outcome>): JSX.Element {
  const { title, rows, total, allWays, name, mark = name } = props;
  const expected = (ways: number): number => (total * ways) / allWays;
  const tallest = Math.max(...rows.flatMap(({ count, ways }) => [count, expected(ways)]));
  const inWords = rows.map(({ outcome, count, ways }) =>
    t().charts.bar(name(outcome), count, decimal(expected(ways))),
  );
  return (
    <figure class="chart card">
      <figcaption>{title}</figcaption>
      <div
        class={`bars ${rows.length > ROOMY_BARS ? 'crowded' : ''}`}
        role="img"
        aria-label={`${title}. ${inWords.join(' ')}`}
      >
        {rows.map(({ outcome, count, ways }) => (
          <div
            key={outcome}
            style={{ '--thrown': count / tallest, '--expected': expected(ways) / tallest }}
          >
            <b>{count}</b>
            <i />
            <span>{mark(outcome)}</span>
          </div>
        ))}
      </div>
      {props.hasTable && <Numbers {...props} />}
    </figure>
  );
}

function Numbers<Outcome>({ title, rows, total, allWays, name }: ChartProps<Outcome>): JSX.Element {
  return (
    <details>
      <summary>{t().charts.numbers}</summary>
      <table class="sheet">
        <thead>
          <tr>
            <th scope="col">{title}</th>
            <th scope="col">{t().charts.thrown}</th>
            <th scope="col">{t().charts.expected}</th>
            <th scope="col">{t().charts.chance}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ outcome, count, ways }) => (
            <tr key={outcome}>
              <th scope="row">{name(outcome)}</th>
              <td>{count}</td>
              <td>{decimal((total * ways) / allWays)}</td>
              <td>
                {ways}/{allWays}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

function decimal(value: number): string {
  return value.toLocaleString(language.get(), {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  CLASSIC,
  COURSE,
  type Level,
  levelOf,
  levelWithSides,
  MAX_SIDE,
  sidesOf,
} from '../../../../core/games/frogs/levels.ts';
import { FrogsOptions } from '../../../../core/games/frogs/options.ts';
import { finishText } from '../../../lib/stopwatch.ts';
import { Select } from '../../../ui/fields.tsx';
import type { Guide, OptionsProps } from '../../board.ts';
import { bestTimes } from '../best-times.ts';
import { Stones } from '../stones.tsx';
import { levelName, t } from '../strings/index.ts';
import './guide.css';

function describe({ id, par }: Level): string {
  const bestMs = bestTimes.get()[id];
  const best = bestMs === undefined ? '' : ` · ${t().best} ${finishText(bestMs)}`;
  return `${levelName(id)} · ${t().par} ${par}${best}`;
}

const OWN_SIDES = 'sides';
const SIDE_CHOICES = Array.from({ length: MAX_SIDE }, (_, i) => [i + 1, `${i + 1}`] as const);

function OptionsForm({ options, onChange }: OptionsProps<FrogsOptions>): JSX.Element {
  const [hasOwnSides, setHasOwnSides] = useState(!COURSE.some(({ id }) => id === options.level));
  const [left, right] = sidesOf(options.level) ?? [3, 3];
  const setSides = (...sides: [number, number]): void =>
    onChange({ level: levelWithSides(...sides).id });
  const choices = COURSE.map((level) => [level.id, describe(level)] as const);
  const firstNumbered = COURSE.indexOf(CLASSIC) + 1;
  return (
    <>
      <Select
        label={t().guide.level}
        value={hasOwnSides ? OWN_SIDES : options.level}
        choices={choices.toSpliced(firstNumbered, 0, [OWN_SIDES, t().guide.ownSides])}
        onChange={(level) => {
          setHasOwnSides(level === OWN_SIDES);
          if (level === OWN_SIDES) setSides(left, right);
          else onChange({ level });
        }}
      />
      {hasOwnSides && (
        <div class="row even">
          <Select
            label={t().guide.left}
            value={left}
            choices={SIDE_CHOICES}
            onChange={(count) => setSides(count, right)}
          />
          <Select
            label={t().guide.right}
            value={right}
            choices={SIDE_CHOICES}
            onChange={(count) => setSides(left, count)}
          />
        </div>
      )}
      <div class="frogs-preview">
        <Stones key={options.level} start={levelOf(options.level).row} path={[]} />
      </div>
    </>
  );
}

function HowToPlay(): JSX.Element {
  return (
    <>
      <p>{t().guide.goal}</p>
      <p>{t().guide.moving}</p>
      <p>{t().guide.racing}</p>
      <p>
        <kbd>1</kbd>…<kbd>9</kbd> <kbd>0</kbd> <kbd>-</kbd> {t().guide.stoneKeys} · <kbd>U</kbd>{' '}
        {t().undo} · <kbd>F2</kbd> {t().restart} · <kbd>H</kbd> {t().hint} · <kbd>N</kbd>{' '}
        {t().nextLevel}
      </p>
    </>
  );
}

export default { schema: FrogsOptions, OptionsForm, HowToPlay } satisfies Guide<FrogsOptions>;

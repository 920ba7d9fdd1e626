import type { JSX } from 'preact';
import { LEVELS, type Level, levelOf } from '../../../../core/games/frogs/levels.ts';
import { FrogsOptions } from '../../../../core/games/frogs/options.ts';
import { Select } from '../../../ui/fields.tsx';
import type { Guide, OptionsProps } from '../../board.ts';
import { bestTimes, finishText } from '../best-times.ts';
import { Stones } from '../stones.tsx';
import { levelName, t } from '../strings/index.ts';
import './guide.css';

function describe({ id, par }: Level): string {
  const bestMs = bestTimes.get()[id];
  const best = bestMs === undefined ? '' : ` · ${t().best} ${finishText(bestMs)}`;
  return `${levelName(id)} · ${t().par} ${par}${best}`;
}

function OptionsForm({ options, onChange }: OptionsProps<FrogsOptions>): JSX.Element {
  return (
    <>
      <Select
        label={t().guide.level}
        value={options.level}
        choices={LEVELS.map((level) => [level.id, describe(level)])}
        onChange={(level) => onChange({ level })}
      />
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

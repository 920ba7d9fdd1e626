import { CrapsOptions, MODES } from '../../../../core/games/craps/options.ts';
import { Choice } from '../../../kit/fields.tsx';
import { RoundsChoice } from '../../../parts/rounds-choice.tsx';
import type { Guide } from '../../board.ts';
import { t } from './strings/index.ts';

export default {
  schema: CrapsOptions,
  OptionsForm: ({ options, onChange }) => (
    <>
      <Choice
        label={t().mode}
        value={options.mode}
        choices={MODES.map((mode) => [mode, t().modes[mode]] as const)}
        onChange={(mode) => onChange({ ...options, mode })}
      />
      {options.mode === 'classic' && <RoundsChoice options={options} onChange={onChange} />}
    </>
  ),
  HowToPlay: ({ options }) => (
    <>
      {[t().comeOut, ...Object.values(t()[options.mode])].map((text) => (
        <p key={text}>{text}</p>
      ))}
    </>
  ),
} satisfies Guide<CrapsOptions>;

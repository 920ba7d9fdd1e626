import { CrapsOptions, MODES } from '../../../../core/games/craps/options.ts';
import { Choice } from '../../../ui/fields.tsx';
import type { Guide } from '../../board.ts';
import { RoundsChoice } from '../../rounds-choice.tsx';
import { t } from '../strings/index.ts';

export default {
  schema: CrapsOptions,
  OptionsForm: ({ options, onChange }) => (
    <>
      <Choice
        label={t().guide.mode}
        value={options.mode}
        choices={MODES.map((mode) => [mode, t().guide.modes[mode]] as const)}
        onChange={(mode) => onChange({ ...options, mode })}
      />
      {options.mode === 'classic' && <RoundsChoice options={options} onChange={onChange} />}
    </>
  ),
  HowToPlay: ({ options }) => (
    <>
      {[t().guide.comeOut, ...Object.values(t().guide[options.mode])].map((text) => (
        <p key={text}>{text}</p>
      ))}
    </>
  ),
} satisfies Guide<CrapsOptions>;

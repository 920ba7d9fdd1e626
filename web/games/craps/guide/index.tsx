import { CrapsOptions, MODES } from '../../../../core/games/craps/options.ts';
import { Choice } from '../../../kit/fields.tsx';
import { translated } from '../../../kit/i18n.ts';
import type { Guide } from '../../board.ts';
import en from './en.ts';

const t = translated(en, {
  'zh-Hans': () => import('./zh-Hans.ts'),
  'zh-Hant': () => import('./zh-Hant.ts'),
});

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
      {options.mode === 'classic' && (
        <Choice
          label={t().rounds}
          value={options.rounds}
          choices={[1, 3, 5, 10, 20].map((count) => [count, `${count}`] as const)}
          onChange={(rounds) => onChange({ ...options, rounds })}
        />
      )}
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

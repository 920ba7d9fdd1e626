import { HAND_KINDS } from '../../../../core/games/three-dice/hand.ts';
import { DICE_COUNTS, ThreeDiceOptions } from '../../../../core/games/three-dice/options.ts';
import { NumberChoice } from '../../../kit/fields.tsx';
import { RoundsChoice } from '../../../parts/rounds-choice.tsx';
import type { Guide } from '../../board.ts';
import { kindName } from '../words.ts';
import { t } from './strings/index.ts';

export default {
  schema: ThreeDiceOptions,
  OptionsForm: ({ options, onChange }) => (
    <>
      <NumberChoice
        label={t().dice}
        value={options.dice}
        numbers={DICE_COUNTS}
        onChange={(dice) => onChange({ ...options, dice })}
      />
      <RoundsChoice options={options} onChange={onChange} />
    </>
  ),
  HowToPlay: ({ options }) => (
    <>
      <p>{t().round}</p>
      <p>{t().ranking}</p>
      <ol>
        {HAND_KINDS.toReversed().map((kind) => (
          <li key={kind}>{kindName(kind, options.dice)}</li>
        ))}
      </ol>
      <p>{t().ties}</p>
      <p>{t().end}</p>
      <p>{t().keys}</p>
    </>
  ),
} satisfies Guide<ThreeDiceOptions>;

import { HAND_KINDS } from '../../../../core/games/three-dice/hand.ts';
import { DICE_COUNTS, ThreeDiceOptions } from '../../../../core/games/three-dice/options.ts';
import { NumberChoice } from '../../../ui/fields.tsx';
import type { Guide } from '../../board.ts';
import { RoundsChoice } from '../../rounds-choice.tsx';
import { t } from '../strings/index.ts';
import { kindName } from '../words.ts';

export default {
  schema: ThreeDiceOptions,
  OptionsForm: ({ options, isSolo, onChange }) => (
    <>
      <NumberChoice
        label={t().guide.dice}
        value={options.dice}
        numbers={DICE_COUNTS}
        onChange={(dice) => onChange({ ...options, dice })}
      />
      {!isSolo && <RoundsChoice options={options} onChange={onChange} />}
    </>
  ),
  HowToPlay: ({ options }) => (
    <>
      <p>{t().guide.round}</p>
      <p>{t().guide.ranking}</p>
      <ol>
        {HAND_KINDS.toReversed().map((kind) => (
          <li key={kind}>{kindName(kind, options.dice)}</li>
        ))}
      </ol>
      <p>{t().guide.ties}</p>
      <p>{t().guide.end}</p>
      <p>{t().guide.keys}</p>
    </>
  ),
} satisfies Guide<ThreeDiceOptions>;

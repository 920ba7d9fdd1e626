import { USUAL_ROUNDS } from '../../../../core/games/rounds.ts';
import { HAND_KINDS } from '../../../../core/games/three-dice/hand.ts';
import { DICE_COUNTS, ThreeDiceOptions } from '../../../../core/games/three-dice/options.ts';
import { Choice } from '../../../kit/fields.tsx';
import type { Guide } from '../../board.ts';
import { kindName } from '../words.ts';
import { t } from './strings/index.ts';

export default {
  schema: ThreeDiceOptions,
  OptionsForm: ({ options, onChange }) => (
    <>
      <Choice
        label={t().dice}
        value={options.dice}
        choices={DICE_COUNTS.map((count) => [count, `${count}`] as const)}
        onChange={(dice) => onChange({ ...options, dice })}
      />
      <Choice
        label={t().rounds}
        value={options.rounds}
        choices={USUAL_ROUNDS.map((count) => [count, `${count}`] as const)}
        onChange={(rounds) => onChange({ ...options, rounds })}
      />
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

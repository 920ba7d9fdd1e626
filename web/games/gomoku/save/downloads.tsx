import type { JSX } from 'preact';
import type { Position } from '../../../../core/games/gomoku/position.ts';
import { writeMoveList } from '../../../../core/games/gomoku/records/formats/move-list.ts';
import { psqObstacle, writePsq } from '../../../../core/games/gomoku/records/formats/psq.ts';
import { writeSgf } from '../../../../core/games/gomoku/records/formats/sgf/write.ts';
import type { Writable } from '../../../../core/games/gomoku/records/record.ts';
import { save } from '../../../lib/save.ts';
import { type Marks, marksOf } from '../marks.ts';
import { t } from '../strings/index.ts';
import { pngOf } from './png.tsx';
import '../../../ui/fields.css';
import './downloads.css';

/** The whole `game` as a record, or the position that is `shown` as a picture. */
export function Downloads({
  game,
  shown,
  marks = () => marksOf(shown, true),
  saveSgf = () => save('gomoku.sgf', new Blob([writeSgf(game)])),
}: {
  readonly game: Writable;
  readonly shown: Position;
  readonly marks?: () => Marks;
  /** For a game that is only one line of a tree. */
  readonly saveSgf?: () => void;
}): JSX.Element {
  const obstacle = psqObstacle(game);
  const button = (label: string, onClick: () => void, disabled = false): JSX.Element => (
    <button type="button" class="button small" disabled={disabled} onClick={() => onClick()}>
      {label}
    </button>
  );
  return (
    <fieldset class="form-field gomoku-downloads">
      <legend>{t().save.download}</legend>
      <div>
        {button('SGF', saveSgf)}
        {button(t().save.moveList, () => save('gomoku.txt', new Blob([writeMoveList(game)])))}
        {button('PSQ', () => save('gomoku.psq', new Blob([writePsq(game)])), obstacle !== null)}
        {button(t().save.picture, async () => save('gomoku.png', await pngOf(shown, marks())))}
      </div>
      {obstacle && <p class="muted">{t().save.notInPsq[obstacle]}</p>}
    </fieldset>
  );
}

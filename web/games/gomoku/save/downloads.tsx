import type { JSX } from 'preact';
import type { Position } from '../../../../core/games/gomoku/position.ts';
import { writeMoveList } from '../../../../core/games/gomoku/records/formats/move-list.ts';
import { psqObstacle, writePsq } from '../../../../core/games/gomoku/records/formats/psq.ts';
import { writeSgf } from '../../../../core/games/gomoku/records/formats/sgf/write.ts';
import type { Writable } from '../../../../core/games/gomoku/records/record.ts';
import { save } from '../../../lib/save.ts';
import { t } from '../strings/index.ts';
import { pngOf } from './png.tsx';
import '../../../ui/fields.css';
import './downloads.css';

/** The whole `game` as a record, or the position that is `shown` as a picture. */
export function Downloads({
  game,
  shown,
}: {
  readonly game: Writable;
  readonly shown: Position;
}): JSX.Element {
  const obstacle = psqObstacle(game);
  const button = (
    label: string,
    extension: string,
    make: () => Blob | Promise<Blob>,
    disabled = false,
  ): JSX.Element => (
    <button
      type="button"
      class="button small"
      disabled={disabled}
      onClick={async () => save(`gomoku.${extension}`, await make())}
    >
      {label}
    </button>
  );
  return (
    <fieldset class="form-field gomoku-downloads">
      <legend>{t().save.download}</legend>
      <div>
        {button(t().save.moveList, 'txt', () => new Blob([writeMoveList(game)]))}
        {button('SGF', 'sgf', () => new Blob([writeSgf(game)]))}
        {button('PSQ', 'psq', () => new Blob([writePsq(game)]), obstacle !== null)}
        {button(t().save.picture, 'png', () => pngOf(shown))}
      </div>
      {obstacle && <p class="muted">{t().save.notInPsq[obstacle]}</p>}
    </fieldset>
  );
}

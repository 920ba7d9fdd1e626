import type { ComponentChildren, JSX } from 'preact';
import { seatsWhere, type View } from '../../../core/table/view.ts';
import type { GameUi } from '../../games/board.ts';
import { pictureOf } from '../../games/pictures.ts';
import { t as common, gameName } from '../../i18n/strings/index.ts';
import { seatName } from '../../table/session/position.ts';

interface Props {
  readonly game: GameUi;
  readonly view: View;
}

function Names({ game, view }: Props): JSX.Element {
  return (
    <>
      {seatsWhere(view).map((seat, index) => (
        <span key={seat}>
          {index > 0 && ' – '}
          <bdi>{seatName(game, view, seat)}</bdi>
        </span>
      ))}
    </>
  );
}

/** A link to a table: its game, its players, a line of detail and a label at the end. */
export function TableRow(
  props: Props & {
    readonly detail: string;
    readonly children?: ComponentChildren;
    /** A button beside the link. */
    readonly action?: JSX.Element;
  },
): JSX.Element {
  const { game, view } = props;
  return (
    <li>
      <a class="table-row" href={`/t/${view.id}`}>
        <img src={pictureOf(game.id)} alt="" />
        <span>
          <strong>
            {seatsWhere(view).length > 0 ? <Names game={game} view={view} /> : common().freeSeat}
          </strong>{' '}
          <span class="muted">
            {gameName(game)} · {props.detail}
          </span>
        </span>{' '}
        {props.children}
      </a>
      {props.action}
    </li>
  );
}

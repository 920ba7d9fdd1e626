import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  applyTool,
  type Diagram,
  MAX_DIAGRAM_MARKS,
  type Mark,
  nextLetter,
  SHAPES,
  toggleMark,
} from '../../../../core/games/gomoku/markup.ts';
import { PASS } from '../../../../core/games/gomoku/points.ts';
import { endingOf, gridOf, type Position } from '../../../../core/games/gomoku/position.ts';
import { type GomokuState, gomokuRules, seatToMove } from '../../../../core/games/gomoku/rules.ts';
import { isRefused } from '../../../../core/refusal.ts';
import { announce } from '../../../lib/announce.ts';
import { playSound } from '../../../lib/sound.ts';
import { Icon, StrokeIcon } from '../../../ui/icon.tsx';
import { accepted, notify } from '../../../ui/notice.tsx';
import { ToolButton } from '../../../ui/tool-button.tsx';
import type { DiagramProps } from '../../board.ts';
import { marksOf } from '../marks.ts';
import { Markup } from '../markup.tsx';
import { t as gomoku } from '../strings/index.ts';
import { Surface } from '../surface.tsx';
import { allPoints, marksAt, openPoints } from './points.ts';
import { t } from './strings/index.ts';
import { Toolbar } from './toolbar.tsx';

const TOOLS = ['move', 'arrow', ...SHAPES, 'label'] as const;
const ERASER = 'M9 19h11M9 19l-5-5 9-9 7 7-7 7M8.5 9.5l7 7';

/** A board on which moves are tried and marks are drawn, or on which a commentator's are shown. */
export default function DiagramBoard(props: DiagramProps<GomokuState, Diagram>): JSX.Element {
  const { state, diagram, onChange } = props;
  const [tool, setTool] = useState<(typeof TOOLS)[number]>('move');
  const [arrowStart, setArrowStart] = useState<string | null>(null);
  const { moves, marks: drawn } = diagram;
  const position = { ...state, moves, given: Math.min(state.given, moves.length) };
  const tried = triedOn(position);
  const usual = marksOf(position, !tried.result);
  const begun: Mark[] = arrowStart ? [{ kind: 'circle', point: arrowStart }] : [];
  const numbers = usual.numbers ? [] : numbered(diagram, state);
  const marks = {
    ...usual,
    // Its dot would lie under a number.
    ...(numbers.length > 0 && { last: null }),
    ...(props.strict && { threats: [] }),
    overlay: [
      <Markup key="marks" position={position} marks={[...numbers, ...drawn, ...begun]} />,
      usual.overlay,
    ],
  };

  function play(point: string): void {
    const played = gomokuRules.play(tried, seatToMove(tried), point, 0);
    if (isRefused(played)) return void accepted(played, gomoku().refusals);
    playSound('move');
    onChange?.({ moves: played.state.moves, marks: drawn });
  }

  function choose(point: string): void {
    if (tool === 'move') return void play(point);
    const applied = applyTool(tool, point, arrowStart, nextLetter(drawn));
    setArrowStart(applied.arrowStart);
    if (applied.arrowStart) announce(t().arrow.end);
    if (!applied.mark) return;
    const wanted = toggleMark(drawn, applied.mark);
    if (wanted.length > MAX_DIAGRAM_MARKS) notify(t().tooManyMarks(MAX_DIAGRAM_MARKS));
    else onChange?.({ moves, marks: wanted });
  }

  const playable = tried.result ? [] : openPoints(position, usual);
  return (
    <div data-tool={tool} style={{ display: 'contents' }}>
      <Surface
        position={position}
        marks={marks}
        legal={onChange ? (tool === 'move' ? playable : allPoints(position)) : []}
        confirmsTouch={false}
        withoutHints={props.strict}
        describeOverlay={(point) => marksAt(drawn, point).join(', ')}
        onPlay={choose}
        tray={props.tray}
        choices={
          onChange && (
            <Toolbar
              tools={TOOLS}
              chosen={tool}
              onChoose={(chosen) => {
                setTool(chosen);
                setArrowStart(null);
              }}
            >
              <ToolButton
                label={t().clearMarks}
                disabled={drawn.length === 0}
                onClick={() => onChange({ moves, marks: [] })}
              >
                <StrokeIcon path={ERASER} />
              </ToolButton>
              <ToolButton
                label={t().stepBack}
                disabled={moves.length <= state.given}
                onClick={() => onChange({ moves: moves.slice(0, -1), marks: drawn })}
              >
                <Icon name="undo" />
              </ToolButton>
            </Toolbar>
          )
        }
      >
        {props.actions}
      </Surface>
    </div>
  );
}

/** The position as a game to play on in. An opening's rules are about people, so they are left out. */
function triedOn(position: Position): GomokuState {
  const { size, rule, moves } = position;
  const start = gomokuRules.start({ size, rule, opening: 'free' }, [0, 1]);
  const reason = endingOf(position, gridOf(position));
  return { ...start, moves, result: reason && { winners: [], reason } };
}

/** Numbers the stones that were not really played, except where a mark is. */
function numbered({ moves, marks }: Diagram, played: Position): Mark[] {
  const from = moves.findIndex((move, ply) => move !== played.moves[ply]);
  return (from < 0 ? [] : moves.slice(from)).flatMap((point, index) =>
    point === PASS || marks.some((mark) => mark.point === point && !('to' in mark))
      ? []
      : { kind: 'label', point, text: `${index + 1}` },
  );
}

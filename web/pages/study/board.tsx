import type { JSX } from 'preact';
import type { Mark } from '../../../core/games/gomoku/markup.ts';
import { PASS } from '../../../core/games/gomoku/points.ts';
import type { Problem } from '../../../core/games/gomoku/records/problems.ts';
import { allPoints, openPoints } from '../../games/gomoku/drawing/points.ts';
import { marksOf } from '../../games/gomoku/marks.ts';
import { Markup } from '../../games/gomoku/markup.tsx';
import { t as gomoku } from '../../games/gomoku/strings/index.ts';
import { Surface } from '../../games/gomoku/surface.tsx';
import { playSound } from '../../lib/sound.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { notify } from '../../ui/notice.tsx';
import { ToolButton } from '../../ui/tool-button.tsx';
import { StudyIcon } from './icon.tsx';
import { describePoint, studyMarks } from './overlay.tsx';
import { hasArrived } from './state/address.ts';
import { play } from './state/editing.ts';
import { canRedo, canUndo, redo, undo } from './state/history.ts';
import { type Practice, practice, shownIn, tryMove } from './state/practice.ts';
import { step } from './state/session.ts';
import { apply, tool } from './state/tools.ts';
import { t } from './strings/index.ts';

function report(fault: Problem['code'] | undefined): void {
  if (fault) notify(t().problem({ code: fault }));
  else playSound('move');
}

function choose(point: string): void {
  if (tool.value === 'move') report(play(point));
  else apply(tool.value, point);
}

export function Board(): JSX.Element {
  return (
    <div class="study-stage" data-tool={practice.value ? 'move' : tool.value}>
      <Surface {...(practice.value ? practiceProps(practice.value) : studyProps())} />
    </div>
  );
}

type SurfaceProps = Parameters<typeof Surface>[0];

function studyProps(): SurfaceProps {
  const { position, winner } = step.value;
  const marks = studyMarks();
  const playable = winner ? [] : openPoints(position, marks);
  const legal = tool.value === 'move' ? playable : allPoints(position);
  return {
    position,
    marks,
    legal: hasArrived.value ? legal : [],
    confirmsTouch: false,
    describeOverlay: describePoint,
    onPlay: choose,
    children: (
      <>
        {position.rule === 'renju' && !winner && (
          <Button look="small" onClick={() => report(play(PASS))}>
            {gomoku().moves.pass}
          </Button>
        )}
        <ToolButton label={t().undo} disabled={!canUndo.value} onClick={undo}>
          <Icon name="undo" />
        </ToolButton>
        <ToolButton label={t().redo} disabled={!canRedo.value} onClick={redo}>
          <StudyIcon name="redo" />
        </ToolButton>
      </>
    ),
  };
}

function practiceProps(tried: Practice): SurfaceProps {
  const { status, missed, isHinted, best } = tried;
  const shown = shownIn(tried);
  const { position } = shown;
  const drawn: Mark[] = [];
  if (missed) drawn.push({ kind: 'cross', point: missed });
  if (isHinted && best?.move && best.move !== PASS)
    drawn.push({ kind: 'circle', point: best.move });
  const marks = {
    ...marksOf(position, !shown.winner),
    overlay: <Markup position={position} marks={drawn} />,
  };
  return {
    position,
    marks,
    legal: status === 'turn' && !shown.winner ? openPoints(position, marks) : [],
    confirmsTouch: true,
    onPlay: (move) => report(tryMove(move)),
  };
}

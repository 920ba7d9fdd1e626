import type { ComponentChildren, JSX } from 'preact';
import { StrokeIcon } from '../../../ui/icon.tsx';
import { ToolButton } from '../../../ui/tool-button.tsx';
import { t } from './strings/index.ts';
import './toolbar.css';

type Tool = keyof ReturnType<typeof t>['tools'];

const ICONS = {
  move: 'm6 4 12.5 7.5-5.5 1.5-2.5 5.5z',
  circle: 'M12 5.5a6.5 6.5 0 1 0 .01 0',
  square: 'M6 6h12v12H6z',
  triangle: 'm12 5 7.5 13h-15z',
  cross: 'm6 6 12 12M18 6 6 18',
  label: 'M6 19 12 5l6 14M8.2 14.5h7.6',
  arrow: 'M5 19 19 5M10 5h9v9',
};

function face(tool: Tool): JSX.Element {
  if (tool === 'black' || tool === 'white') return <i class={`gomoku-stone ${tool}`} />;
  return <StrokeIcon path={ICONS[tool]} />;
}

/** Chooses what a click on the board does. Pressing a tool again goes back to playing moves. */
export function Toolbar<Offered extends Tool>(props: {
  readonly tools: readonly Offered[];
  readonly chosen: Offered;
  readonly onChoose: (tool: Offered | 'move') => void;
  /** More buttons, for the end of the row. */
  readonly children?: ComponentChildren;
}): JSX.Element {
  const names: Record<Tool, string> = t().tools;
  return (
    <fieldset class="drawing-tools" aria-label={t().toolbar}>
      {props.tools.map((tool) => (
        <ToolButton
          key={tool}
          label={names[tool]}
          pressed={props.chosen === tool}
          onClick={() => props.onChoose(props.chosen === tool ? 'move' : tool)}
        >
          {face(tool)}
        </ToolButton>
      ))}
      {props.children}
    </fieldset>
  );
}

import type { JSX } from 'preact';
import { nextLetter } from '../../../../core/games/gomoku/markup.ts';
import { printableLines } from '../../../../core/games/gomoku/records/record.ts';
import { t as drawing } from '../../../games/gomoku/drawing/strings/index.ts';
import { Toolbar } from '../../../games/gomoku/drawing/toolbar.tsx';
import { Button } from '../../../ui/button.tsx';
import { marks, setMarks, setText, switchTurn } from '../state/editing.ts';
import { stopTyping } from '../state/history.ts';
import { path, step } from '../state/session.ts';
import { labelText, TOOLS, tool } from '../state/tools.ts';
import { t } from '../strings/index.ts';
import { moveName } from '../words.ts';

/** The comment on the position that is shown, and the tools that draw on it. */
export function Notes(): JSX.Element {
  const isSettingUp = tool.value === 'black' || tool.value === 'white';
  const about = path.value.length > 0 ? t().commentOn(moveName(step.value)) : t().commentOnGame;
  return (
    <>
      <Toolbar
        tools={TOOLS}
        chosen={tool.value}
        onChoose={(chosen) => {
          tool.value = chosen;
        }}
      />
      {tool.value !== 'move' && (
        <div class="row study-tool-options">
          <span class="muted">{drawing().tools[tool.value]}</span>
          {tool.value === 'label' && (
            <input
              class="input"
              aria-label={t().labelText}
              placeholder={nextLetter(marks.value)}
              maxLength={4}
              value={labelText.value}
              onInput={(event) => {
                labelText.value = event.currentTarget.value;
              }}
            />
          )}
          {isSettingUp ? (
            <Button look="small" onClick={switchTurn}>
              {t().switchTurn}
            </Button>
          ) : (
            <Button look="small" onClick={() => marks.value.length > 0 && setMarks([])}>
              {drawing().clearMarks}
            </Button>
          )}
        </div>
      )}
      <textarea
        class="input"
        rows={3}
        dir="auto"
        aria-label={t().comment}
        placeholder={about}
        value={printableLines(step.value.node.properties.C?.join('\n') ?? '')}
        onInput={(event) => setText('C', event.currentTarget.value)}
        onBlur={stopTyping}
        onKeyDown={(event) => event.key === 'Escape' && event.currentTarget.blur()}
      />
    </>
  );
}

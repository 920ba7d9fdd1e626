import type { JSX } from 'preact';
import { printableLines } from '../../../../core/games/gomoku/records/record.ts';
import { Button } from '../../../ui/button.tsx';
import { marks, setMarks, switchTurn, type } from '../state/editing.ts';
import { stopTyping } from '../state/history.ts';
import { path, step } from '../state/session.ts';
import { labelText, nextLetter, TOOLS, type Tool, tool } from '../state/tools.ts';
import { t } from '../strings/index.ts';
import { StudyIcon, ToolButton } from '../tool-button.tsx';
import { moveName } from '../words.ts';

function face(name: Tool): JSX.Element {
  if (name === 'black' || name === 'white') return <i class={`gomoku-stone ${name}`} />;
  return <StudyIcon name={name} />;
}

/** The comment on the position that is shown, and the tools that draw on it. */
export function Notes(): JSX.Element {
  const isSettingUp = tool.value === 'black' || tool.value === 'white';
  const about = path.value.length > 0 ? t().commentOn(moveName(step.value)) : t().commentOnGame;
  return (
    <>
      <fieldset class="study-tools" aria-label={t().toolbar}>
        {TOOLS.map((name) => (
          <ToolButton
            key={name}
            label={t().tools[name]}
            pressed={tool.value === name}
            onClick={() => {
              tool.value = tool.value === name ? 'move' : name;
            }}
          >
            {face(name)}
          </ToolButton>
        ))}
      </fieldset>
      {tool.value !== 'move' && (
        <div class="row study-tool-options">
          <span class="muted">{t().tools[tool.value]}</span>
          {tool.value === 'label' && (
            <input
              class="input"
              aria-label={t().labelText}
              placeholder={nextLetter.value}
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
              {t().clearMarks}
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
        onInput={(event) => type('C', event.currentTarget.value)}
        onBlur={stopTyping}
        onKeyDown={(event) => event.key === 'Escape' && event.currentTarget.blur()}
      />
    </>
  );
}

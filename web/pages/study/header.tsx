import type { JSX } from 'preact';
import { t as gomoku } from '../../games/gomoku/strings/index.ts';
import { IconButton } from '../../ui/icon.tsx';
import { ToolButton } from '../../ui/tool-button.tsx';
import { showGameList } from './dialogs/game-list.tsx';
import { showOpener } from './dialogs/opener.tsx';
import { StudyIcon } from './icon.tsx';
import { Players } from './players.tsx';
import { openBlank } from './state/opening.ts';
import { gameIndex, notes, showGame, step, study } from './state/session.ts';
import { t } from './strings/index.ts';
import './header.css';

/** Which game is open, and the ways to another. */
export function Header(): JSX.Element {
  const { black, white, result, title } = notes.value;
  const { size, rule } = step.value.position;
  return (
    <div class="study-header">
      <div class="study-title">
        {black || white || result ? (
          <Players black={black} white={white} result={result} />
        ) : (
          <bdi>{title || study.value.name || t().title}</bdi>
        )}
        <small class="muted">
          {size}×{size} · {gomoku().rules[rule]}
        </small>
      </div>
      <div class="study-files">
        <button type="button" class="button small" onClick={showOpener}>
          <StudyIcon name="open" />
          <span>{t().open}</span>
        </button>
        <ToolButton label={t().newBoard} onClick={() => openBlank(step.value.position)}>
          <StudyIcon name="add" />
        </ToolButton>
      </div>
      {study.value.source.catalogue.count > 1 && <GamePicker />}
    </div>
  );
}

function GamePicker(): JSX.Element {
  const index = gameIndex.value;
  const { count } = study.value.source.catalogue;
  return (
    <div class="row study-picker">
      <IconButton
        icon="previous"
        label={t().previousGame}
        disabled={index === 0}
        onClick={() => showGame(study.value, index - 1)}
      />
      <button type="button" class="button small" onClick={showGameList}>
        {t().gameOf(index + 1, count)}
      </button>
      <IconButton
        icon="next"
        label={t().nextGame}
        disabled={index === count - 1}
        onClick={() => showGame(study.value, index + 1)}
      />
    </div>
  );
}

import { signal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Alerts } from './alerts.tsx';
import { Board } from './board.tsx';
import { takeTransfers } from './dialogs/opener.tsx';
import { Header } from './header.tsx';
import { Analysis } from './panels/analysis.tsx';
import { GamePanel } from './panels/game.tsx';
import { Moves } from './panels/moves.tsx';
import { Notes } from './panels/notes.tsx';
import { PracticeCard } from './panels/practice.tsx';
import { followAddress, hasArrived } from './state/address.ts';
import { practice } from './state/practice.ts';
import { keepSaving } from './state/saving.ts';
import { tool } from './state/tools.ts';
import { Steps } from './steps.tsx';
import { t } from './strings/index.ts';
import './panels/panels.css';
import './dialogs/dialogs.css';
import './layout.css';

const PANELS = { moves: Moves, notes: Notes, analysis: Analysis, game: GamePanel };
type PanelName = keyof typeof PANELS;
const PANEL_NAMES = Object.keys(PANELS) as PanelName[];

/** The one panel that a small screen shows. A large one shows all. */
const chosen = signal<PanelName>('moves');

function choose(name: PanelName): void {
  chosen.value = name;
  // A tool that is out of sight must not change what a tap does.
  tool.value = 'move';
}

export default function Study(): JSX.Element {
  useEffect(() => {
    const leaving = new AbortController();
    keepSaving(leaving.signal);
    followAddress(leaving.signal);
    takeTransfers(leaving.signal);
    return () => leaving.abort();
  }, []);

  const panel = (name: PanelName): JSX.Element => {
    // A panel is told so that it is drawn again as it comes into view, where it can scroll.
    const Content: FunctionComponent<{ isChosen: boolean }> = PANELS[name];
    return (
      <section
        class={`card study-panel${name === chosen.value ? ' chosen' : ''}`}
        data-panel={name}
        aria-label={t().panels[name]}
      >
        <Content isChosen={name === chosen.value} />
      </section>
    );
  };
  return (
    <div class="study" aria-busy={!hasArrived.value}>
      <h1 class="visually-hidden">{t().title}</h1>
      <Header />
      <div class="study-main">
        <Board />
        {!practice.value && <Steps />}
      </div>
      <div class="study-side">
        <Alerts />
        {practice.value ? (
          <PracticeCard practice={practice.value} />
        ) : (
          <>
            <div class="study-tabs">
              {PANEL_NAMES.map((name) => (
                <button
                  key={name}
                  type="button"
                  aria-pressed={name === chosen.value}
                  onClick={() => choose(name)}
                >
                  {t().panels[name]}
                </button>
              ))}
            </div>
            {panel('moves')}
            {panel('analysis')}
          </>
        )}
      </div>
      {!practice.value && (
        <div class="study-details">
          {panel('notes')}
          {panel('game')}
        </div>
      )}
    </div>
  );
}

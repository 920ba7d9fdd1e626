import { computed, effect, untracked } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { News } from '../../../client/types.ts';
import type { Farewell } from '../../../core/protocol.ts';
import { speaker } from '../../lib/sound.ts';
import { synthesize } from '../../lib/synth.ts';
import { FairMark } from '../../table/dice/mark.tsx';
import { watchDice } from '../../table/dice/watch.ts';
import { Invitation } from '../../table/menu/invitation.tsx';
import { Tools } from '../../table/menu/tools.tsx';
import { Panel } from '../../table/panel/panel.tsx';
import { FloatingReactions, showReactions } from '../../table/panel/reactions.tsx';
import { followTable, tell } from '../../table/session/alerts.ts';
import { runBrowserBots } from '../../table/session/bots.ts';
import { openHistory } from '../../table/session/history.ts';
import { keepInvitation } from '../../table/session/links.ts';
import { updateKeys } from '../../table/session/memory.ts';
import { narrate } from '../../table/session/narrate.ts';
import { tableHeadline } from '../../table/session/result-headline.ts';
import type { Visit } from '../../table/session/visit.ts';
import { FarewellPage } from '../../ui/error-page.tsx';
import { playOn } from './play-on.ts';
import { Prompt } from './prompt.tsx';
import './controls.css';

/** All of a table page that a first move does not need, as the parts that fill its slots. */
export interface Surroundings {
  readonly Tools: ComponentType;
  readonly Overlay: ComponentType;
  readonly Prompt: ComponentType;
  readonly Panel: ComponentType;
  readonly Farewell: ComponentType<{ readonly reason: Farewell }>;
  readonly headline: typeof tableHeadline;
  playOn(options: unknown): void;
}

/** `missed` is the news from before this code had loaded. */
export default function surround(visit: Visit, missed: readonly News[]): Surroundings {
  const history = openHistory(visit);
  const dice = watchDice(visit);
  for (const news of missed) dice.hear(news);
  visit.connection.subscribe((_standing, news) => {
    if (!news) return;
    history.hear(news);
    dice.hear(news);
    tell(visit, news);
    if (news.type === 'reactions') showReactions(news.counts);
  });

  speaker.play = synthesize;
  narrate(visit);
  followTable(visit);
  keepInvitation(visit);
  runBrowserBots(visit);
  rememberSeats(visit);

  return {
    Tools: () => (
      <Tools visit={visit}>
        <FairMark table={visit} dice={dice} />
      </Tools>
    ),
    Overlay: () => <Invitation visit={visit} />,
    Prompt: () => (
      <>
        <FloatingReactions />
        <Prompt visit={visit} history={history} />
      </>
    ),
    Panel: () => <Panel visit={visit} history={history} />,
    Farewell: FarewellPage,
    headline: tableHeadline,
    playOn: (options) => playOn(visit, options),
  };
}

/** Lets the home page say whose turn it is without showing a token, which would start a clock. */
function rememberSeats({ greeted, mySeats, keys }: Visit): void {
  const seats = computed(() => (greeted.value ? mySeats.value.join() : null));
  effect(() => {
    if (seats.value === null) return;
    untracked(() => {
      if (keys.get().tokens.length === 0) return;
      updateKeys(keys, { seats: mySeats.value, openedAt: Date.now() });
    });
  });
}

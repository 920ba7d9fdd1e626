import { computed, effect, untracked } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { News } from '../../client/types.ts';
import type { Farewell } from '../../core/protocol.ts';
import { FairMark } from '../fair/mark.tsx';
import { watchDice } from '../fair/watch.ts';
import { speaker } from '../kit/sound.ts';
import { synthesize } from '../kit/synth.ts';
import { FarewellPage } from '../parts/dead-end.tsx';
import { tableHeadline } from '../parts/headline.ts';
import { updateKeys } from '../table/memory.ts';
import { narrate } from '../table/narrate.ts';
import type { Visit } from '../table/visit.ts';
import { keepInvitation } from './address.ts';
import { followTable, tell } from './alerts.ts';
import { runBrowserBots } from './bots.ts';
import { openHistory } from './history.ts';
import { Invitation } from './invitation.tsx';
import { Panel } from './panel.tsx';
import { playOn } from './play-on.ts';
import { Prompt } from './prompt.tsx';
import { FloatingReactions, showReactions } from './reactions.tsx';
import { Tools } from './tools.tsx';
import './around.css';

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

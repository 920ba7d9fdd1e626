import { computed, effect } from '@preact/signals';
import type { News } from '../../../client/types.ts';
import { winnerOf } from '../../../core/results.ts';
import { timeLeftMs } from '../../../core/table/clock.ts';
import { announce } from '../../lib/announce.ts';
import { playSound } from '../../lib/sound.ts';
import { LOW_TIME_MS } from '../../lib/time.ts';
import { LONGEST_TIMER_MS } from '../../lib/timers.ts';
import { notice, notify } from '../../ui/notice.tsx';
import { t } from '../strings/index.ts';
import { tableHeadline } from './headline.ts';
import turnIcon from './icon-turn.svg?inline';
import type { LiveTable } from './live-table.ts';
import { seatName } from './position.ts';
import { tableTitle } from './title.ts';

/** Plays a sound for what has just happened, and announces it. Moves and the status line are spoken elsewhere. */
export function alertPlayer(table: LiveTable, news: News): void {
  if (news.type !== 'event') return;
  const { event, before, after } = news;
  const mine = table.mySeats.value;
  const name = 'seat' in event ? seatName(table.game, before, event.seat) : '';

  switch (event.type) {
    case 'moved':
      playSound(event.dice ? 'dice' : 'move');
      if (event.timedOut && before.limitAt === null) notify(`${name}: ${t().timedOut}`);
      break;
    case 'started':
      playSound('notice');
      announce(t().started);
      break;
    case 'ended': {
      const winner = winnerOf(event.result);
      const { people } = table.standing.value.role;
      if (winner === null || mine.length === 0) playSound('notice');
      else playSound(people.includes(winner) ? 'won' : 'lost');
      break;
    }
    case 'offered':
      announce(t().offers[event.next ? 'next' : event.kind](name));
      if (!mine.includes(event.seat) && mine.length > 0) playSound('notice');
      break;
    case 'declined':
      if (before.offer?.by !== event.seat && !mine.includes(event.seat)) notify(t().declined(name));
      break;
    case 'tookBack':
      announce(t().tookBack);
      break;
    case 'sat':
      announce(t().sat(seatName(table.game, after, event.seat)));
      break;
    case 'renamed':
      notify(t().renamed(name, event.name));
      break;
    case 'reopened':
      notify(t().reopened(name));
      break;
    case 'left':
    case 'retired':
      announce(t()[event.type](name));
  }
}

export function soundRefusals(): void {
  notice.subscribe((shown) => shown?.isRefusal && playSound('refused'));
}

/** Keeps the tab's title and icon in step with the table, and warns when time is short. */
export function keepTabCurrent(table: LiveTable): void {
  effect(() => {
    const { view } = table.standing.value;
    const { text, tone } = tableHeadline(table);
    const about = tableTitle(table.game, view);
    document.title = `${tone === 'turn' ? '● ' : ''}${text} · ${about} · Tableside`;
  });

  const isMyTurn = computed(() => {
    const { view } = table.standing.value;
    return table.mySeats.value.some((seat) => view.turn.includes(seat));
  });
  effect(() => {
    const icon = isMyTurn.value ? turnIcon : '/icon.svg';
    document.querySelector('link[rel=icon]')?.setAttribute('href', icon);
  });

  const myClock = computed(() => table.standing.value.view.seats[table.seat.value ?? -1]?.clock);
  effect(() => {
    const clock = myClock.value;
    if (!clock || clock.since === null) return;
    const untilLowMs = timeLeftMs(clock, table.connection.serverNow()) - LOW_TIME_MS;
    if (untilLowMs <= 0 || untilLowMs > LONGEST_TIMER_MS) return;
    const timer = setTimeout(() => {
      playSound('low-time');
      announce(t().lowTime);
    }, untilLowMs);
    return () => clearTimeout(timer);
  });
}

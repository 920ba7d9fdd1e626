import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { bettorAt, present } from '../../../core/games/craps/casino.ts';
import { isolated } from '../../i18n/translate.ts';
import { announce } from '../../lib/announce.ts';
import { Ledger } from './ledger.tsx';
import type { Felt } from './spot.tsx';
import { t } from './strings/index.ts';
import { accountOf, netOf, signed } from './words.ts';

/** A player is told of their own bets, and anyone else how each player came out. */
function headline({ state, names, seat }: Felt): string {
  const me = bettorAt(state, seat);
  if (!state.last) return me ? t().hint : t().casino;
  if (me?.settled.length) {
    return (me.settled.length > 1 ? `${signed(netOf(me))}: ` : '') + accountOf(me, state);
  }
  const nets = present(state)
    .filter(({ settled }) => settled.some(({ outcome }) => outcome !== 'moved'))
    .map((player) => `${isolated(names[player.seat])}\u00a0${signed(netOf(player))}`);
  return nets.join(' · ') || t().nothingDecided;
}

/** What the last throw paid, in one line. */
export function Account({
  felt,
  news,
}: {
  readonly felt: Felt;
  readonly news: string | undefined;
}): JSX.Element {
  const { state } = felt;
  const [expanded, setExpanded] = useState(false);
  const line = headline(felt);
  const heard = useRef(state.throws);
  useEffect(() => {
    if (state.throws === heard.current + 1 && line !== t().nothingDecided) announce(line);
    heard.current = state.throws;
  });

  return (
    <>
      <button
        type="button"
        class="craps-account"
        aria-expanded={expanded}
        onClick={() => setExpanded(!expanded)}
      >
        <span key={state.throws}>{news ?? line}</span> <u>{expanded ? t().close : t().details}</u>
      </button>
      <Ledger felt={felt} news={news} />
    </>
  );
}

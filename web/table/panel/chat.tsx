import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_CHAT_LENGTH } from '../../../core/limits.ts';
import { announce } from '../../lib/announce.ts';
import { stored } from '../../lib/storage.ts';
import { Toggle } from '../../ui/fields.tsx';
import { send } from '../session/commands.ts';
import type { LiveTable } from '../session/live-table.ts';
import { t } from '../strings/index.ts';
import { Entry } from './entry.tsx';

export const chatMuted = stored('chat-muted', false);

/** Announces what the others say, and counts it while the chat is out of sight. */
export function useUnread(table: LiveTable, isVisible: boolean): number {
  const [openedAt] = useState(table.connection.serverNow);
  const readUntil = useRef(openedAt);
  const theirs = table.standing.value.chat.filter(
    ({ seat, at }) => !chatMuted.get() && at > openedAt && !table.mySeats.value.includes(seat),
  );
  const latest = theirs.at(-1);
  useEffect(() => {
    if (latest) announce(`${latest.name}: ${latest.text}`);
  }, [latest?.at]);
  if (isVisible && latest) readUntil.current = latest.at;
  return theirs.filter(({ at }) => at > readUntil.current).length;
}

export function Chat({ table }: { readonly table: LiveTable }): JSX.Element {
  const lines = chatMuted.get() ? [] : table.standing.value.chat;
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollTo(0, box.current.scrollHeight);
  }, [lines.at(-1)]);

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <section class="panel-body chat" aria-label={t().chat} tabIndex={0} ref={box}>
        {lines.length === 0 && <p class="muted">{t().chatEmpty}</p>}
        {lines.map(({ at, seat, name, text }) => (
          <p key={`${at} ${seat}`} class={table.mySeats.value.includes(seat) ? 'own' : ''}>
            <bdi class="muted">{name}</bdi> <bdi>{text}</bdi>
          </p>
        ))}
      </section>
      <Toggle label={t().muteChat} value={chatMuted.get()} onChange={chatMuted.set} />
      {!chatMuted.get() && (
        <Entry
          label={t().message}
          sendLabel={t().send}
          send={(text) => send(table, { type: 'chat', text }, table.seat.value ?? undefined)}
          input={{
            placeholder: t().message,
            maxLength: MAX_CHAT_LENGTH,
            pattern: '.*\\S.*',
            dir: 'auto',
          }}
        />
      )}
    </>
  );
}

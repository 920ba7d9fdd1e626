import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_CHAT_LENGTH } from '../../../core/limits.ts';
import { announce } from '../../lib/announce.ts';
import { Toggle } from '../../ui/fields.tsx';
import { type ChatMemory, isOwnLine, unreadLines } from '../session/chat.ts';
import { send } from '../session/commands.ts';
import type { LiveTable } from '../session/live-table.ts';
import { t } from '../strings/index.ts';
import { Entry } from './entry.tsx';

/** Somebody who has scrolled up farther than this is reading, and a new line leaves them there. */
const NEAR_END_PX = 40;

/** Announces what the others say, and counts what has not been read. */
export function useUnread(table: LiveTable, memory: ChatMemory, isVisible: boolean): number {
  const [openedAt] = useState(table.connection.serverNow);
  const unread = unreadLines(table, memory);
  const latest = unread.at(-1);
  useEffect(() => {
    if (latest && latest.at > openedAt) announce(`${latest.name}: ${latest.text}`);
  }, [latest?.at]);
  useEffect(() => {
    if (latest && isVisible) memory.readUntil.set(latest.at);
  });
  return isVisible ? 0 : unread.length;
}

export function Chat(props: {
  readonly table: LiveTable;
  readonly memory: ChatMemory;
}): JSX.Element {
  const { table, memory } = props;
  const isMuted = memory.muted.get();
  const lines = isMuted ? [] : table.standing.value.chat;
  const last = lines.at(-1);
  const box = useRef<HTMLElement>(null);
  const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = box.current ?? {};
  const follows = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
  useLayoutEffect(() => {
    if (follows || (last && isOwnLine(table, last)))
      box.current?.scrollTo(0, box.current.scrollHeight);
  }, [last]);

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <section class="panel-body chat" aria-label={t().chat} tabIndex={0} ref={box}>
        {lines.length === 0 && <p class="muted">{isMuted ? t().mutedHere : t().chatEmpty}</p>}
        {lines.map((line, index) => (
          <p key={index} class={isOwnLine(table, line) ? 'line own' : 'line'}>
            <bdi class="muted">{line.name}</bdi> <bdi>{line.text}</bdi>
          </p>
        ))}
      </section>
      <Toggle label={t().muteChat} value={isMuted} onChange={memory.muted.set} />
      {!isMuted && (
        <Entry
          label={t().message}
          sendLabel={t().send}
          draft={memory.draft}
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

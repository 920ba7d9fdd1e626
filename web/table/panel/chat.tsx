import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_CHAT_LENGTH } from '../../../core/limits.ts';
import type { AudienceLine } from '../../../core/table/audience.ts';
import { announce } from '../../lib/announce.ts';
import { Toggle } from '../../ui/fields.tsx';
import { type ChatMemory, isOwnLine, unreadLines } from '../session/chat.ts';
import { send } from '../session/commands.ts';
import type { LiveTable } from '../session/live-table.ts';
import { t } from '../strings/index.ts';
import { Entry } from './entry.tsx';

/** Somebody who has scrolled up farther than this is reading, and a new line leaves them there. */
const NEAR_END_PX = 40;

/** Counts what has not been read, and announces what the others say if it `isSpoken`. */
export function useUnread(
  table: LiveTable,
  memory: ChatMemory,
  shown: { lines: readonly AudienceLine[]; isVisible: boolean; isSpoken: boolean },
): number {
  const { lines, isVisible, isSpoken } = shown;
  const [openedAt] = useState(table.connection.serverNow);
  const unread = unreadLines(table, memory, lines);
  const latest = unread.at(-1);
  useEffect(() => {
    if (isSpoken && latest && latest.at > openedAt) announce(`${latest.name}: ${latest.text}`);
  }, [latest?.at]);
  useEffect(() => {
    if (latest && isVisible) memory.readUntil.set(latest.at);
  });
  return isVisible ? 0 : unread.length;
}

/** The players' own chat. */
export function Chat(props: {
  readonly table: LiveTable;
  readonly memory: ChatMemory;
}): JSX.Element {
  const { table, memory } = props;
  const isMuted = memory.muted.get();
  const isOwn = (line: AudienceLine): boolean => isOwnLine(table, line);
  return (
    <>
      <ChatLog
        label={t().chat}
        empty={isMuted ? t().mutedHere : t().chatEmpty}
        lines={isMuted ? [] : table.standing.value.chat}
        isOwn={isOwn}
      >
        {(line, index) => (
          <p key={index} class={isOwn(line) ? 'line own' : 'line'}>
            <bdi class="muted">{line.name}</bdi> <bdi>{line.text}</bdi>
          </p>
        )}
      </ChatLog>
      <MuteToggle memory={memory} />
      <ChatEntry
        memory={memory}
        placeholder={t().message}
        send={(text) => send(table, { type: 'chat', text }, table.seat.value ?? undefined)}
      />
    </>
  );
}

/** Lines in a box that keeps the latest in view. */
export function ChatLog(props: {
  readonly label: string;
  readonly empty: string;
  readonly lines: readonly AudienceLine[];
  isOwn(line: AudienceLine): boolean;
  children(line: AudienceLine, index: number): ComponentChildren;
}): JSX.Element {
  const { lines } = props;
  const last = lines.at(-1);
  const box = useRef<HTMLElement>(null);
  const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = box.current ?? {};
  const follows = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
  useLayoutEffect(() => {
    if (follows || (last && props.isOwn(last))) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [last]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <section class="panel-body chat" aria-label={props.label} tabIndex={0} ref={box}>
      {lines.length === 0 && <p class="muted">{props.empty}</p>}
      {lines.map(props.children)}
    </section>
  );
}

export function MuteToggle({ memory }: { readonly memory: ChatMemory }): JSX.Element {
  return <Toggle label={t().muteChat} value={memory.muted.get()} onChange={memory.muted.set} />;
}

export function ChatEntry(props: {
  readonly memory: ChatMemory;
  readonly placeholder: string;
  send(text: string): Promise<boolean>;
}): JSX.Element | null {
  const { memory, placeholder } = props;
  if (memory.muted.get()) return null;
  return (
    <Entry
      label={t().message}
      sendLabel={t().send}
      draft={memory.draft}
      send={props.send}
      input={{ placeholder, maxLength: MAX_CHAT_LENGTH, pattern: '.*\\S.*', dir: 'auto' }}
    />
  );
}

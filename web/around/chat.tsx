import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_CHAT_LENGTH } from '../../core/limits.ts';
import { announce } from '../kit/announce.ts';
import { Toggle } from '../kit/fields.tsx';
import { stored } from '../kit/storage.ts';
import { Icon } from '../parts/icon.tsx';
import { onSubmit } from '../table/sit-form.tsx';
import type { Table } from '../table/table.ts';
import { send } from './commands.ts';
import { t } from './strings/index.ts';

export const chatMuted = stored('chat-muted', false);

/** Announces what the others say, and counts it while the chat is out of sight. */
export function useUnread(table: Table, isVisible: boolean): number {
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

export function Chat({ table }: { readonly table: Table }): JSX.Element {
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
        <form
          class="entry"
          onSubmit={onSubmit(async (fields, form) => {
            const text = `${fields.get('text')}`;
            const box = form.elements.namedItem('text') as HTMLInputElement;
            box.value = '';
            const isSent = await send(table, { type: 'chat', text }, table.seat.value ?? undefined);
            if (!isSent) box.value ||= text;
          })}
        >
          <input
            class="input"
            name="text"
            aria-label={t().message}
            placeholder={t().message}
            maxLength={MAX_CHAT_LENGTH}
            required
            pattern=".*\S.*"
            autocomplete="off"
            dir="auto"
          />
          <button type="submit" class="button icon-button" aria-label={t().send}>
            <Icon name="send" />
          </button>
        </form>
      )}
    </>
  );
}

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { isRefused } from '../../../core/refusal.ts';
import type { AudienceLine } from '../../../core/table/audience.ts';
import { lineGapMs } from '../../../core/table/audience-rules.ts';
import { t as common } from '../../i18n/strings/index.ts';
import { isolated } from '../../i18n/translate.ts';
import { tokenFor } from '../../lib/player-key.ts';
import { Button } from '../../ui/button.tsx';
import { closeDialog, confirmFirst, Dialog, showDialog } from '../../ui/dialog.tsx';
import { NameInput, onSubmit } from '../../ui/form.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { accepted } from '../../ui/notice.tsx';
import type { ChatMemory } from '../session/chat.ts';
import { isHost, send } from '../session/commands.ts';
import type { LiveTable } from '../session/live-table.ts';
import { nickname, suggestedName } from '../session/saved-table.ts';
import { t } from '../strings/index.ts';
import { ChatEntry, ChatLog, MuteToggle } from './chat.tsx';
import './audience-chat.css';

/** Longer than the largest crowd takes to be told of a line. */
const ECHO_MS = 5000;

/** Lines from this page that the table has taken, shown until they come back with everyone's. */
const echoes = signal<readonly AudienceLine[]>([]);
/** Who this page is in the chat, which a spectator learns from their first line. */
const speaker = signal<string | null>(null);
let madeUpName: string | undefined;

interface Props {
  readonly table: LiveTable;
  readonly memory: ChatMemory;
}

export function AudienceChat({ table, memory }: Props): JSX.Element {
  const { audience, presence, role } = table.standing.value;
  const words = t().audience;
  const isMuted = memory.muted.get();
  const unsent = echoes.value.filter(({ at }) => at > (audience.lines.at(-1)?.at ?? 0));
  // Once it has come back, a line that the host removes must not show again as an echo.
  useEffect(() => {
    if (unsent.length < echoes.value.length) echoes.value = unsent;
  });
  const lines = isMuted ? [] : [...audience.lines, ...unsent];
  const isOwn = ({ person }: AudienceLine): boolean =>
    person === speaker.value || role.people.includes(person);
  const gapMs = lineGapMs(presence.watching);
  return (
    <>
      <ChatLog
        label={words.chat}
        empty={isMuted ? t().mutedHere : words.empty}
        lines={lines}
        isOwn={isOwn}
      >
        {(line) => (
          <p key={line.at} class="crowd-line">
            <span>
              <bdi class={isOwn(line) ? 'speaker mine' : 'speaker'}>{line.name}</bdi>{' '}
              <bdi>{line.text}</bdi>
            </span>
            {isHost(table) && !isOwn(line) && (
              <IconButton
                icon="close"
                label={words.silence(isolated(line.name))}
                onClick={() => silence(table, line)}
              />
            )}
          </p>
        )}
      </ChatLog>
      <div class="chat-options">
        <MuteToggle memory={memory} />
        {!isMuted && table.seat.value === null && (
          <Button look="quiet small" onClick={() => showDialog(<ChooseName table={table} />)}>
            {t().rename}
          </Button>
        )}
      </div>
      {!isMuted && gapMs > lineGapMs(0) && (
        <p class="chat-pace muted">{words.slow(gapMs / 1000)}</p>
      )}
      <ChatEntry
        memory={memory}
        placeholder={words.chatAs(isolated(nameOf(table)))}
        send={(text) => say(table, text)}
      />
    </>
  );
}

function nameOf({ standing, seat }: LiveTable): string {
  const { view, audience } = standing.value;
  const taken = [...view.seats, ...audience.lines].map((other) => other?.name);
  madeUpName ??= suggestedName(taken);
  return view.seats[seat.value ?? -1]?.name ?? (nickname.get() || madeUpName);
}

async function say(table: LiveTable, text: string): Promise<boolean> {
  const { view, role } = table.standing.value;
  const name = nameOf(table);
  const seat = table.seat.value;
  // In the command and not in the greeting, which would take a spectator away from their relay.
  const token = role.people.length === 0 ? tokenFor(view.id) : undefined;
  const answer = await table.connection.send({ type: 'say', name, text, token }, seat ?? undefined);
  if (isRefused(answer) || !answer.line) return accepted(answer);
  const { line } = answer;
  if (seat === null) nickname.set(name);
  speaker.value = line.person;
  echoes.value = [...echoes.value, line];
  setTimeout(() => {
    echoes.value = echoes.value.filter((other) => other !== line);
  }, ECHO_MS);
  return true;
}

function silence(table: LiveTable, { person, name }: AudienceLine): void {
  const words = t().audience;
  confirmFirst({
    question: words.silenceQuestion(isolated(name)),
    detail: words.silenceDetail,
    action: words.silence(isolated(name)),
    onConfirm: () => send(table, { type: 'silence', person }, 'host'),
  });
}

function ChooseName({ table }: Pick<Props, 'table'>): JSX.Element {
  function save(fields: FormData): void {
    nickname.set(`${fields.get('name')}`);
    closeDialog();
  }
  return (
    <Dialog title={t().rename}>
      <form class="stack" onSubmit={onSubmit(save)}>
        <NameInput label={common().yourName} initial={nameOf(table)} />
        <button type="submit" class="button primary">
          {t().saveName}
        </button>
      </form>
    </Dialog>
  );
}

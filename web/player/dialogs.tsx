// Taking a player's games to another browser, and away from this one.

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isRefused, type Refusal, type Refused } from '../../core/refusal.ts';
import { t as common } from '../i18n/strings/index.ts';
import { playerKey } from '../lib/player-key.ts';
import { Button } from '../ui/button.tsx';
import { closeDialog, Dialog, showDialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { onSubmit } from '../ui/form.tsx';
import { LinkBox } from '../ui/link-box.tsx';
import { notify, refusalText } from '../ui/notice.tsx';
import { hasHoldings, sendHoldings } from './holdings.ts';
import { adopt, isShared, type Keys, keysFragment, keysIn, signOut } from './identity.ts';
import { seatPathIn } from './seat-link.ts';
import { t } from './strings/index.ts';

export function Devices(): JSX.Element {
  const [link] = useState(() => playerKey.get() && `${location.origin}/#${keysFragment('player')}`);
  useEffect(() => {
    if (link) isShared.set(true);
  }, [link]);
  return (
    <Dialog title={t().devices}>
      {link && (
        <>
          <p>{t().linkDetail}</p>
          <p>
            <strong>{t().linkWarning}</strong>
          </p>
          <LinkBox label={t().link} link={link} />
          <h3>{t().bringHere}</h3>
        </>
      )}
      <p>{t().bringHereDetail}</p>
      <PasteLink />
      {link && (
        <>
          <h3>{t().removal}</h3>
          <div class="row wrap even">
            <Button look="small" onClick={() => showDialog(<SignOut kind="signOut" />)}>
              {t().signOut.action}
            </Button>
            <Button look="small danger" onClick={() => showDialog(<SignOut kind="erase" />)}>
              {t().erase.action}
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}

/** For a player who finds themselves a spectator at their own table. */
export function FindSeat(): JSX.Element {
  return (
    <Dialog title={t().findSeat}>
      <p>{t().findSeatDetail}</p>
      <div class="prose">
        <ol>
          <li>{t().findSeatOpen}</li>
          <li>{t().findSeatMenu}</li>
          <li>{t().findSeatPaste}</li>
        </ol>
      </div>
      <PasteLink />
      <p class="muted">{t().findSeatLost}</p>
    </Dialog>
  );
}

/** A home-screen app has no address bar, and links from elsewhere do not open in it. */
function PasteLink(): JSX.Element {
  const [isWrong, setWrong] = useState(false);
  function open(fields: FormData): void {
    const text = `${fields.get('link')}`.replace(/\s/g, '');
    const seatPath = seatPathIn(text);
    if (seatPath) {
      closeDialog();
      location.assign(seatPath);
    } else setWrong(!offerKeysIn(text));
  }
  return (
    <form class="stack" onSubmit={onSubmit(open)}>
      <Field label={t().paste}>
        <input class="input" name="link" autocomplete="off" spellcheck={false} required />
      </Field>
      {isWrong && <p role="alert">{t().notPrivateLink}</p>}
      <button type="submit" class="button">
        {t().openLink}
      </button>
    </form>
  );
}

/** Returns false if the text has no player's link. It always asks, since a link can be a stranger's. */
export function offerKeysIn(text: string): boolean {
  const keys = keysIn(text, 'player');
  if (keys !== undefined) showDialog(keys ? <Adopt keys={keys} /> : <CutShort />);
  return keys !== undefined;
}

function CutShort(): JSX.Element {
  return (
    <Dialog title={t().cutShort}>
      <p>{t().cutShortDetail}</p>
    </Dialog>
  );
}

function Adopt({ keys }: { readonly keys: Keys }): JSX.Element {
  const [isMerge] = useState(() => keys.key !== playerKey.get() && hasHoldings());
  async function run(): Promise<object | Refused> {
    const answer = await adopt(keys);
    if (!isRefused(answer)) notify(t().adopted);
    return answer;
  }
  return (
    <Question title={t().adoptQuestion} action={t().adopt} run={run}>
      <p>{t().adoptDetail}</p>
      {isMerge && (
        <p>
          <strong>{t().adoptMerges}</strong>
        </p>
      )}
    </Question>
  );
}

function SignOut({ kind }: { readonly kind: 'signOut' | 'erase' }): JSX.Element {
  const { question, detail, action } = t()[kind];
  async function run(): Promise<object | Refused> {
    // A seat that the list lacks would be lost.
    const sent = await sendHoldings();
    return isRefused(sent) ? sent : signOut(kind === 'erase');
  }
  return (
    <Question title={question} action={action} run={run}>
      <p>{detail}</p>
    </Question>
  );
}

/** Like `confirmFirst`, but it stays open until the server has agreed, and says if it has not. */
export function Question(props: {
  readonly title: string;
  readonly action: string;
  readonly run: () => Promise<object | Refused>;
  readonly children: ComponentChildren;
}): JSX.Element {
  const [state, setState] = useState<'busy' | Refusal>();
  async function confirm(): Promise<void> {
    if (state === 'busy') return;
    setState('busy');
    const answer = await props.run();
    if (isRefused(answer)) setState(answer.error);
    else closeDialog();
  }
  return (
    <Dialog title={props.title}>
      {props.children}
      {typeof state === 'object' && <p role="alert">{refusalText(state)}</p>}
      <div class="row even">
        <Button onClick={closeDialog}>{common().cancel}</Button>
        <Button look="primary" onClick={confirm}>
          {props.action}
        </Button>
      </div>
    </Dialog>
  );
}

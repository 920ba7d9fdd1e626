import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { botLevel } from '../../../table/session/position.ts';
import { t } from '../../../tournament/strings/index.ts';
import { Button } from '../../../ui/button.tsx';
import { Select } from '../../../ui/fields.tsx';
import { t as pages } from '../../strings/index.ts';
import { type Props, send } from '../session.ts';

export function AddBot({ tournament }: Props): JSX.Element | null {
  const { view, game } = tournament;
  // One that runs in a browser would have no page at its tables.
  const bots = game.rules
    .botNames(view.table.options, view.table.seats)
    .filter((bot) => !game.browserBots?.runs(bot));
  const [bot, setBot] = useState(bots[0]);
  if (bot === undefined) return null;
  return (
    <div class="row add-bot">
      <Select
        label={pages().level}
        value={bot}
        choices={bots.map((one) => [one, botLevel(game, one)])}
        onChange={setBot}
      />
      <Button onClick={() => send(tournament, { type: 'add-bot', bot })}>{t().add}</Button>
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pairing } from '../../../../core/tournament/view.ts';
import { t } from '../../../tournament/strings/index.ts';
import { Button } from '../../../ui/button.tsx';
import { closeDialog, Dialog, showDialog } from '../../../ui/dialog.tsx';
import { Choice, Field, Select } from '../../../ui/fields.tsx';
import { onSubmit } from '../../../ui/form.tsx';
import { type Props, send } from '../session.ts';

type PairingProps = Props & { readonly pairing: Pairing };

export function CorrectResult(props: PairingProps & { readonly names: string }): JSX.Element {
  return (
    <Button
      look="small quiet"
      label={`${t().correct}: ${props.names}`}
      onClick={() => showDialog(<Correction key={props.pairing.table} {...props} />)}
    >
      {t().correct}
    </Button>
  );
}

function Correction({ tournament, pairing }: PairingProps): JSX.Element {
  const { entrants, result } = pairing;
  const { format } = tournament.view;
  const names = entrants.map(tournament.name);
  // By seat, from 1. Equals have the same.
  const [places, setPlaces] = useState(() =>
    entrants.map((_, seat) => (result?.ranks.findIndex((group) => group.includes(seat)) ?? 0) + 1),
  );

  async function correct(fields: FormData): Promise<void> {
    const seats = [...places.keys()];
    const ranks = seats
      .map((index) => seats.filter((seat) => places[seat] === index + 1))
      .filter((group) => group.length > 0);
    const timesMs = fields.getAll('seconds').map((seconds) => Math.round(Number(seconds) * 1000));
    const outcome = format === 'race' ? { timesMs } : { ranks };
    await send(tournament, { type: 'correct', table: pairing.table ?? '', ...outcome });
    closeDialog();
  }

  const placeProps = { names, places, onChange: setPlaces };
  return (
    <Dialog title={t().correct}>
      <form class="stack" onSubmit={onSubmit(correct)}>
        <p>{result ? t().correctDetail : t().decideDetail}</p>
        {format === 'race' ? (
          <Times names={names} timesMs={result?.timesMs ?? []} />
        ) : names.length === 2 ? (
          <Winner {...placeProps} mayDraw={format !== 'knockout'} />
        ) : (
          <Places {...placeProps} />
        )}
        <button type="submit" class="button primary">
          {t().saveResult}
        </button>
      </form>
    </Dialog>
  );
}

interface PlaceProps {
  readonly names: readonly string[];
  readonly places: readonly number[];
  onChange(places: number[]): void;
}

function Winner(props: PlaceProps & { readonly mayDraw: boolean }): JSX.Element {
  const [first = '', second = ''] = props.names;
  return (
    <Choice
      label={t().winner}
      value={props.places.join()}
      choices={[
        ['1,2', first],
        ...(props.mayDraw ? [['1,1', t().draw] as const] : []),
        ['2,1', second],
      ]}
      onChange={(places) => props.onChange(places.split(',').map(Number))}
    />
  );
}

function Places({ names, places, onChange }: PlaceProps): JSX.Element {
  return (
    <div class="by-seat">
      {names.map((name, seat) => (
        <Select
          key={seat}
          label={name}
          value={places[seat] ?? 1}
          choices={names.map((_, index) => [index + 1, t().placeNumber(index + 1)])}
          onChange={(place) => onChange(places.with(seat, place))}
        />
      ))}
    </div>
  );
}

function Times(props: {
  readonly names: readonly string[];
  readonly timesMs: readonly (number | null)[];
}): JSX.Element {
  return (
    <>
      <p class="muted">{t().timesDetail}</p>
      <div class="by-seat">
        {props.names.map((name, seat) => (
          <Field key={seat} label={name}>
            <input
              class="input"
              name="seconds"
              type="number"
              step="any"
              min={0}
              defaultValue={(props.timesMs[seat] ?? 0) / 1000 || ''}
            />
          </Field>
        ))}
      </div>
    </>
  );
}

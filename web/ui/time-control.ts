import type { TimeControl } from '../../core/table/clock.ts';
import { t } from '../i18n/strings/index.ts';
import { language } from '../i18n/translate.ts';
import { DAY_MS } from '../lib/time.ts';

const UNITS = [
  ['day', DAY_MS],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** A time in the largest unit that divides it: "5 min", "90 sec". */
export function durationText(ms: number): string {
  const [unit, unitMs] = UNITS.find(([, size]) => ms > 0 && ms % size === 0) ?? ['second', 1000];
  return (ms / unitMs).toLocaleString(language.get(), { style: 'unit', unit });
}

export function timeControlText(control: TimeControl | null): string {
  if (!control) return t().noClock;
  if ('perMoveMs' in control) return t().perMove(durationText(control.perMoveMs));
  const initial = durationText(control.initialMs);
  return control.incrementMs ? t().increment(initial, durationText(control.incrementMs)) : initial;
}

/** The same as a sentence, for somebody who has not seen the form. */
export function clockMeaning(control: TimeControl): string {
  if ('perMoveMs' in control) return t().perMoveMeans(durationText(control.perMoveMs));
  const extra = control.incrementMs ? durationText(control.incrementMs) : '';
  return t().wholeGameMeans(durationText(control.initialMs), extra);
}

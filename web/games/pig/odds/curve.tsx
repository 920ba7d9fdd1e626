import type { JSX } from 'preact';
import type { Review } from '../../../../core/games/pig/review.ts';
import type { PanelProps } from '../../board.ts';
import { useScrubbing } from '../../scrubbing.ts';
import { t } from '../strings/index.ts';
import { percent } from './percent.ts';

const WIDTH = 300;
const HEIGHT = 100;

/** The first player's chance, move by move. It is also a slider that steps through the match. */
export function Curve(
  props: Pick<PanelProps, 'position' | 'goTo'> & { readonly review: Review },
): JSX.Element {
  const { position, review, goTo } = props;
  const curve = review.accounts[0]?.curve ?? [];
  const lastPly = curve.length - 1;
  const ply = Math.min(position.ply, lastPly);
  const x = (at: number): number => (at / Math.max(1, lastPly)) * WIDTH;
  const y = (at: number): number => (1 - (curve[at] ?? 0)) * HEIGHT;
  const scrubbing = useScrubbing((share) => {
    const at = Math.round(share * lastPly);
    if (at !== ply) goTo(at);
  });
  const line = curve.map((_, at) => `${x(at)},${y(at)}`).join(' ');
  const [top, bottom] = review.accounts.map((account) => (
    <p key={account.seat}>
      <bdi>{position.names[account.seat]}</bdi> <b>{percent(account.curve[ply] ?? 0)}</b>
    </p>
  ));
  return (
    <div class="pig-curve">
      {top}
      <div {...scrubbing}>
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
          <polygon points={`0,${HEIGHT / 2} ${line} ${x(lastPly)},${HEIGHT / 2}`} />
          <path d={`M0 ${HEIGHT / 2}H${WIDTH}M${x(ply)} 0V${HEIGHT}`} />
          <polyline points={line} />
          {review.mistakes.map((mistake) => (
            <path
              class="mistake"
              key={mistake.ply}
              d={`M${x(mistake.ply + 1)} ${y(mistake.ply + 1)}m0-4 4 4-4 4-4-4z`}
            />
          ))}
          <circle cx={x(ply)} cy={y(ply)} r="3.5" />
        </svg>
        <input
          type="range"
          aria-label={t().analysis.curve}
          aria-valuetext={t().analysis.afterMove(
            ply,
            position.names[review.accounts[0]?.seat ?? 0] ?? '',
            percent(curve[ply] ?? 0),
          )}
          max={lastPly}
          value={ply}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      {bottom}
    </div>
  );
}

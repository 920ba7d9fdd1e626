import { isBust, type PigState, scoreOf, type Turn, turnTotal } from './rules.ts';

const TRACK_WIDTH = 25;

function drawTrack(state: PigState, seat: number, name: string | undefined): string {
  const score = scoreOf(state, seat);
  const hasDie = !state.result && state.turn.seat === seat;
  const width = (points: number): number =>
    Math.floor(Math.min(1, points / state.target) * TRACK_WIDTH);
  const track = '='
    .repeat(width(score))
    .padEnd(width(score + (hasDie ? turnTotal(state.turn) : 0)), '-')
    .padEnd(TRACK_WIDTH);
  return `${hasDie ? '>' : ' '} [${track}] ${String(score).padStart(4)}  ${name}`;
}

function drawRolls({ rolls }: Turn): string {
  return rolls.join(' ') || 'none';
}

export function draw(state: PigState, names: readonly string[]): string[] {
  const { previous, turn } = state;
  const lines = [
    `First to ${state.target}`,
    ...state.order.map((seat) => drawTrack(state, seat, names[seat])),
  ];
  if (previous) {
    const outcome = isBust(previous) ? 'lost the turn' : `banked ${turnTotal(previous)}`;
    lines.push(`${names[previous.seat]} ${outcome} (rolls: ${drawRolls(previous)})`);
  }
  if (!state.result) {
    lines.push(`${names[turn.seat]} has ${turnTotal(turn)} this turn (rolls: ${drawRolls(turn)})`);
  }
  return lines;
}

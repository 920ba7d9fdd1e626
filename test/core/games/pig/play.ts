import { pigRules } from '../../../../core/games/pig/rules.ts';

/** A match at the start of the first seat's turn. */
export function race(scores, target = 100) {
  return { ...pigRules.start({ target }, [...scores.keys()]), scores };
}

/** Plays on for whoever has the die. A number is a roll that lands on that face. */
export function play(state, ...steps) {
  return steps.reduce((before, step) => {
    const isRoll = typeof step === 'number';
    const played = pigRules.play(before, before.turn.seat, isRoll ? 'roll' : step, 0);
    return isRoll ? pigRules.land(played.state, [step]) : played.state;
  }, state);
}

/** The first seat has the die and this much at stake. */
export function withTotal(state, total) {
  return { ...state, turn: { seat: 0, rolls: total === 0 ? [] : [total] } };
}

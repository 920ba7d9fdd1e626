import { diceFaults } from '../../../core/dice/check.ts';

const throws = (count: number): string => (count === 1 ? '1 throw' : `${count} throws`);

export default {
  title: 'Fair dice',
  mark: (count: number) => `Fair dice: ${throws(count)} checked`,
  warning: 'These dice failed a check.',
  details: 'Details',
  faults: {
    ...diceFaults,
    rewritten: 'The server has changed its account of the dice.',
    'wrong-bot-move': 'The computer did not follow its published strategy.',
    'wrong-result': 'The result does not follow from the moves.',
  },
  brokenRules: 'The record breaks the rules of the game.',
  atMove: (ply: number) => `Move ${ply}:`,
  checking: 'Checking…',
  noThrows: 'No dice have been thrown in this match yet.',
  allGood: (count: number) => `Your browser checked ${throws(count)} and found nothing wrong.`,
  botsGood: (count: number) => `The computer’s moves (${count}) follow its published strategy.`,
  foreseeable: (count: number) =>
    `${throws(count)} had no fresh random number: fixed in advance, but known to the server.`,
  counts: 'Faces thrown in this match',
  expected: 'Expected',
  everyone: 'Everyone',
  countsNote: 'Fair dice are uneven over a short match. The check above is the proof.',
  provedTitle: 'What is proved',
  proved: {
    committed: 'The server locked in its secret numbers before anyone sat down.',
    mixed:
      'Each of your rolls mixes in a random number from your browser, so neither you nor the server can steer it alone.',
    bots: 'Computer players follow a fixed, public strategy, so peeking would show.',
  },
  notProvedTitle: 'What is not proved',
  notProved: {
    foreseen:
      'The server cannot change a throw made for a computer or after a timeout, but it can know it in advance.',
    collusion:
      'An operator who gave the secret to a player would let that player steer their throws.',
    page: 'This page comes from the same server. For a check that does not, use the command below.',
  },
  yourselfTitle: 'Check it yourself',
  yourself: 'This works on a link or a downloaded record, even if the match was never finished.',
  download: 'Download the record',
  commitment: 'The next throw is locked by',
  everyThrow: 'Every throw and its secret',
  fresh: 'with the roller’s random number',
  notFresh: 'fixed in advance',
};

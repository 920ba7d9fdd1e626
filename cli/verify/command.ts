import { isOnDevice } from '../../core/protocol/paths.ts';
import { recordTexts } from '../../core/records/json-lines.ts';
import type { RecordFile } from '../../core/records/record.ts';
import { playersOf } from '../../core/records/setup.ts';
import { type Verification, verifyRecord } from '../../core/records/verify.ts';
import { Failure } from '../failure.ts';
import { counted, describeResult, print } from '../words.ts';
import { readRecord } from './record.ts';
import { loadRecords } from './source.ts';

export async function verify(source: string): Promise<void> {
  const texts = [...recordTexts(await loadRecords(source))];
  const [only, another] = texts;
  if (only && !another) return check(parse(only.json)).forEach(print);

  let faults = 0;
  for (const { json, line } of texts) {
    try {
      print(check(parse(json)).join(' '));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      faults++;
      print(`Line ${line}: ${error.message}`);
    }
  }
  if (faults > 0)
    throw new Failure(`${faults} of ${counted(texts.length, 'game')} did not verify.`);
  print(`All ${counted(texts.length, 'game')} verified.`);
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    const hint = 'For SGF, PSQ and move lists, use "tableside inspect".';
    throw new Failure(`That is not JSON: ${(error as SyntaxError).message}. ${hint}`);
  }
}

/** Says what was checked in a record's JSON, or fails with the first thing that is wrong. */
export function check(input: unknown): string[] {
  const { game, record } = readRecord(input);
  const verification = verifyRecord(game, record);
  if (verification.fault) throw new Failure(describeFault(record, verification.fault));
  return describeMatch(record, verification);
}

function namesAt(record: RecordFile, ply: number): string[] {
  const names: string[] = [];
  for (const { seat, name } of playersOf(record, ply)) names[seat] = name;
  return names;
}

function describeFault(record: RecordFile, fault: NonNullable<Verification['fault']>): string {
  const made = fault.ply === null ? undefined : record.moves[fault.ply - 1];
  if (!made || fault.ply === null) return fault.message;
  const name = namesAt(record, fault.ply - 1)[made.seat] ?? `seat ${made.seat}`;
  return `Move ${fault.ply} (${name}: ${made.move}) is wrong. ${fault.message}`;
}

function describeMatch(record: RecordFile, verification: Verification): string[] {
  const { moves, throws, foreseeable, botMoves } = verification;
  const lines = [
    `Verified: ${record.game}, match ${record.match} at table ${record.id}.`,
    `${counted(moves, 'move')}, all legal.`,
  ];
  if (record.dice && isOnDevice(record.id)) {
    lines.push(
      `${counted(throws, 'throw')}, made on the player's own device: nothing proves them fair.`,
    );
  } else if (record.dice) {
    lines.push(`${counted(throws, 'throw')}, all from the commitment ${record.dice.commitment}.`);
  }
  for (const [index, { restored }] of record.moves.entries()) {
    if (!restored) continue;
    lines.push(
      `Before move ${index + 1} the server said that it was restored from a backup, and committed to ${restored.commitment} instead.`,
    );
  }
  if (foreseeable > 0 && !isOnDevice(record.id)) {
    lines.push(
      `${foreseeable} had no fresh nonce: the server could foresee them, not choose them.`,
    );
  }
  if (botMoves > 0) lines.push(`${counted(botMoves, 'bot move')}, all by the published strategy.`);
  const { outcome } = verification;
  return [
    ...lines,
    outcome ? describeResult(outcome.result, outcome.players) : 'The match has not ended.',
  ];
}

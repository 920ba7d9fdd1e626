/** Checks the rules and the record readers against a folder of outside data: see docs/record-files.md. */
import { deepStrictEqual, ok } from 'node:assert';
import { globSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { summarise } from '../../cli/inspect/report.ts';
import type { Rule } from '../../core/games/gomoku/position.ts';
import { writeMoveList } from '../../core/games/gomoku/records/formats/move-list.ts';
import { writePsq } from '../../core/games/gomoku/records/formats/psq.ts';
import { sgfPieces, writeSgf } from '../../core/games/gomoku/records/formats/sgf/write.ts';
import type { GameRecord } from '../../core/games/gomoku/records/record.ts';
import { readAll as read, readOne, readTree } from '../core/games/gomoku/records/read.ts';

interface Verdict {
  file: string;
  rule: Rule;
  size: number;
  plies: number;
  judgeWinner: string;
  end: string;
}

interface Puzzle {
  size?: number;
  black: string[];
  white: string[];
  forbidden: string[];
}

interface Case {
  file: string;
  /** The fields that each line of `inspect --json` must have. */
  games: object[];
}

type Check = readonly [name: string, run: () => Promise<void>];

async function checkRoundTrip(game: GameRecord, writers: (typeof writeSgf)[]): Promise<void> {
  const essence = ({ size, rule, moves, given, winner, black, white }: GameRecord): unknown[] => [
    size,
    rule,
    moves,
    given,
    winner,
    black,
    white,
  ];
  for (const write of writers) deepStrictEqual(essence(await readOne(write(game))), essence(game));
}

async function checkGame(
  path: string,
  { rule, size, plies, judgeWinner, end }: Verdict,
): Promise<void> {
  const game = await readOne(readFileSync(path), { rule });
  const repeated = end === 'last-move-on-occupied-point';
  const onBoard = end === 'five' || end === 'overline' || (end === 'draw' && plies === size * size);
  deepStrictEqual(
    [game.size, game.moves.length, game.winner, game.problem?.code, game.problem?.move],
    [
      size,
      repeated ? plies - 1 : plies,
      onBoard ? judgeWinner : null,
      ...(repeated ? ['occupied', plies] : [undefined, undefined]),
    ],
  );
  await checkRoundTrip(game, [writeMoveList, writePsq, writeSgf]);
}

async function checkForbidden({ size = 15, black, white, forbidden }: Puzzle): Promise<void> {
  const turns = Array.from({ length: Math.max(black.length, white.length) });
  const moves = turns.flatMap((_, turn) => [black[turn] ?? 'pass', white[turn] ?? 'pass']);
  const game = await readOne(writeSgf({ size, rule: 'renju', moves, given: moves.length }));
  deepStrictEqual(summarise('', game).forbidden.toSorted(), forbidden.toSorted());
}

async function checkSgf(path: string): Promise<void> {
  for (const game of await read(readFileSync(path))) {
    deepStrictEqual(game.problem, undefined);
    ok(game.moves.length > 0, 'a game has no stones');
    await checkRoundTrip(game, [writeMoveList, writeSgf]);
  }
  const saved = [...sgfPieces(await readTree(readFileSync(path)))].join('');
  deepStrictEqual([...sgfPieces(await readTree(saved))].join(''), saved);
}

async function checkCase(path: string, { games }: Case): Promise<void> {
  const found = (await read(readFileSync(path))).map((game) => summarise(path, game));
  deepStrictEqual(
    found,
    games.map((game, index) => {
      const { error: _, ...sound } = found[index] ?? {};
      return { ...sound, ...game };
    }),
  );
}

function checksIn(folder: string): Record<string, Check[]> {
  const find = (pattern: string): string[] =>
    globSync(pattern, { cwd: folder })
      .sort()
      .map((file) => join(folder, file));
  return {
    'tournament games': find('**/expected.json').flatMap((path) =>
      (JSON.parse(readFileSync(path, 'utf8')) as Verdict[]).map(
        (verdict): Check => [
          verdict.file,
          () => checkGame(join(dirname(path), verdict.file), verdict),
        ],
      ),
    ),
    'renju positions': find('**/*forbidden*.jsonl').flatMap((path) =>
      readFileSync(path, 'utf8')
        .trim()
        .split('\n')
        .map(
          (line, index): Check => [
            `${basename(path)}:${index + 1}`,
            () => checkForbidden(JSON.parse(line)),
          ],
        ),
    ),
    'records of each kind': find('**/cases.json').flatMap((path) =>
      (JSON.parse(readFileSync(path, 'utf8')) as Case[]).map(
        (each): Check => [each.file, () => checkCase(join(dirname(path), each.file), each)],
      ),
    ),
    'SGF files': find('**/*.sgf').map((path) => [relative(folder, path), () => checkSgf(path)]),
  };
}

const [argument] = process.argv.slice(2);
// npm runs scripts in the project's root, but a relative path means the caller's folder.
const groups = argument
  ? Object.entries(checksIn(resolve(process.env.INIT_CWD ?? '.', argument)))
  : [];
if (groups.every(([, checks]) => checks.length === 0)) {
  console.error(
    'Usage: npm run test:corpus -- DIR\nDIR holds expected.json with its PSQ files, cases.json with its records, renju-forbidden.jsonl or SGF files.',
  );
  process.exit(2);
}

let passed = 0;
let failed = 0;
for (const [group, checks] of groups.filter(([, checks]) => checks.length > 0)) {
  let right = 0;
  for (const [name, run] of checks) {
    await run().then(
      () => right++,
      (error: Error) => console.error(`FAIL ${name}: ${error.message}`),
    );
  }
  console.log(`${group}: ${right} of ${checks.length}`);
  passed += right;
  failed += checks.length - right;
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;

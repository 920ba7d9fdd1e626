const PLAYERS = 5000;
/** Sixty moves in which no line grows past two. */
const POINTS = Array.from({ length: 60 }, (_, ply) => [
  2 * (ply % 7) + 1,
  (Math.floor(ply / 7) * 1.5) | 0,
]);
const letter = (index) => String.fromCharCode(97 + index);
const playerName = (id) => `Player ${id} of Öland`;
const pairing = (game) => [game % PLAYERS, (7 * game + 1) % PLAYERS];
const movesOf = (game) => POINTS.slice(0, 20 + (game % 40));

function repeated(bytes, piece, head = '', tail = '') {
  const pieces = [head];
  for (let length = head.length; length < bytes;) {
    pieces.push(piece(pieces.length - 1));
    length += pieces.at(-1).length;
  }
  return Buffer.from(pieces.join('') + tail);
}

function database(bytes) {
  const players = Array.from(
    { length: PLAYERS },
    (_, id) => `<player id="${id}" name="${playerName(id)}"/>\n`,
  );
  const head = `<?xml version="1.0"?>\n<database><rules><rule id="1" category="1"/></rules><players>${players.join('')}</players><games>\n`;
  const game = (id) => {
    const [black, white] = pairing(id);
    const moves = movesOf(id).map(([x, y]) => letter(x) + (15 - y));
    return `<game id="${id}" publisher="1" tournament="1" round="1" rule="1" black="${black}" white="${white}" bresult="1" opening="1" alt="" swap="-">\n<move>${moves.join(' ')}</move>\n</game>\n`;
  };
  return repeated(bytes, game, head, '</games></database>\n');
}

function collection(bytes) {
  return repeated(bytes, (id) => {
    const [black, white] = pairing(id).map(playerName);
    const moves = movesOf(id).map(([x, y], ply) => `;${'BW'[ply % 2]}[${letter(x)}${letter(y)}]`);
    return `(;GM[4]CA[UTF-8]SZ[15]PB[${black}]PW[${white}]RE[B+R]${moves.join('')})\n`;
  });
}

/** Lines that fork three ways at every other move, down to move 32, until the bytes are spent. */
function library(bytes) {
  const file = Buffer.alloc(bytes + 1000, 0xff);
  let length = 20;
  file.write('RenLib', 1);
  file.set([3, 4], 8);
  (function grow(ply) {
    const [x, y] = POINTS[ply];
    for (let fork = 0, isLast = false; !isLast; fork++) {
      isLast = ply % 2 === 0 || fork === 2 || (ply > 20 && length > bytes);
      const ends = ply === 32 || length > bytes;
      file.set(
        [
          16 * (fork === 2 ? 14 : y) + x + (fork === 1 ? 2 : 1),
          (isLast ? 0 : 0x80) | (ends ? 0x40 : 0),
        ],
        length,
      );
      length += 2;
      if (!ends) grow(ply + 1);
    }
  })(0);
  return file.subarray(0, length);
}

/** Invented records of about so many bytes, by a name for the file. */
export const LARGE_FILES = {
  'library.lib': library,
  'database.rif': database,
  'collection.sgf': collection,
  'faulty.sgf': (bytes) => repeated(bytes, () => ';B[aa];W[bb]'.repeat(1000), '(;SZ[15]', ')'),
};

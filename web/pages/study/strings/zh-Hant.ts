import type { Problem } from '../../../../core/games/gomoku/records/problems.ts';
import board from '../../../games/gomoku/strings/zh-Hant.ts';
import type { Translation } from '../../../i18n/translate.ts';
import type en from './en.ts';

const problems: Record<Problem['code'], string> = {
  ...board.refusals,
  'too-large': '檔案超過 256 MB。',
  'long-line': '檔案中有一行超過 5 MB。',
  'too-broad': '同一處的變化或屬性值超過 2,000,000 個。',
  'no-game':
    '沒有找到對局。可以讀取「h8 i9」這樣的著法列表，以及 SGF、PSQ、RenLib 和 renju.net 檔案。',
  binary: '這是二進位檔案，但既不是 RenLib 棋譜庫，也不是 .pos 檔案。',
  packed: '這是壓縮檔，請先解壓縮，再開啟其中的棋譜。',
  'other-xml': '這是 XML 檔案，但不是 renju.net 資料庫。',
  'match-record': '這是桌子的 JSON 紀錄，請改為下載該局的 SGF。',
  connect6: '這是六子棋的棋譜，不是五子棋。',
  'bare-link': '這個連結裡沒有著法。請從該網站下載棋譜，再開啟檔案。',
  'unknown-rule': '該規則不是無禁手（0）、標準（1）或連珠（4）。',
  'not-a-game': '這一行不像其他行那樣是一局棋。',
  damaged: 'RenLib 棋譜庫在此處已損壞。',
  'bad-size': '棋盤必須是 8 到 20 路的正方形。',
  'not-a-move': '這不是一步棋。',
  misnumbered: '這個序號與前面的手數不符。',
  'off-board': '該點在棋盤之外。棋盤大小對嗎？',
  'no-pass': '只有連珠規則才能停一手。',
  'game-over': '對局此前已經結束。規則選對了嗎？',
  'out-of-turn': '同一方連下了兩手。',
  'late-setup': '開始行棋後又新增或拿走了棋子。',
  'not-sgf': 'SGF 檔案中不應出現這些內容。',
  'cut-short': '檔案在對局中途就結束了。',
};

export default {
  title: '五子棋打譜',
  record: '開啟棋譜',
  formats: '支援著法列表、連結、PSQ 和 SGF，可直接貼上或拖放到本頁，也可以在棋盤上替雙方試下。',
  open: '開啟',
  chooseFile: '選擇檔案',
  reading: '讀取中…',
  failed: '棋譜未能開啟，請重試。',
  problem({ code, line, move, text }) {
    const place = [line && `第 ${line} 行`, move && `第 ${move} 手`].filter(Boolean).join('，');
    return place ? `${place}${text ? `（${text}）` : ''}：${problems[code]}` : problems[code];
  },
  kept: '此前的著法已保留。',
  empty: '還沒有著法。',
  game: '對局',
  previousGame: '上一局',
  nextGame: '下一局',
  firstGames: (count) => `只顯示前 ${count} 局。`,
  moves: '著法',
  steps: { first: '回到開頭', previous: '上一手', next: '下一手', last: '最後一手' },
  toMove: (colour) => `輪到${colour}`,
  wins: (colour) => `${colour}獲勝`,
  draw: '和棋',
  backToGame: '回到原局',
  review: '復盤整局',
  play: '從這裡開始對局',
  alreadyOver: '對局到此已結束，請先後退幾手。',
  renjuSize: '連珠對局須使用 15×15 棋盤。',
  ownSize: '這份棋譜已指定棋盤大小，清空棋盤後才能更改。',
  share: '分享局面',
  clear: '清空棋盤',
} satisfies Translation<typeof en>;

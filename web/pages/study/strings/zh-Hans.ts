import type { Problem } from '../../../../core/games/gomoku/records/problems.ts';
import board from '../../../games/gomoku/strings/zh-Hans.ts';
import type { Translation } from '../../../i18n/translate.ts';
import type en from './en.ts';

const problems: Record<Problem['code'], string> = {
  ...board.refusals,
  'too-large': '文件超过 256 MB。',
  'long-line': '文件中有一行超过 5 MB。',
  'too-broad': '同一处的变化或属性值超过 2,000,000 个。',
  'no-game':
    '没有找到对局。可以读取“h8 i9”这样的着法列表，以及 SGF、PSQ、RenLib 和 renju.net 文件。',
  binary: '这是二进制文件，但既不是 RenLib 棋谱库，也不是 .pos 文件。',
  packed: '这是压缩文件，请先解压，再打开其中的棋谱。',
  'other-xml': '这是 XML 文件，但不是 renju.net 数据库。',
  'match-record': '这是桌子的 JSON 记录，请改为下载该局的 SGF。',
  connect6: '这是六子棋的棋谱，不是五子棋。',
  'bare-link': '这个链接里没有着法。请从该网站下载棋谱，再打开文件。',
  'unknown-rule': '该规则不是无禁手（0）、标准（1）或连珠（4）。',
  'not-a-game': '这一行不像其他行那样是一局棋。',
  damaged: 'RenLib 棋谱库在此处已损坏。',
  'bad-size': '棋盘必须是 8 到 20 路的正方形。',
  'not-a-move': '这不是一步棋。',
  misnumbered: '这个序号与前面的手数不符。',
  'off-board': '该点在棋盘之外。棋盘大小对吗？',
  'no-pass': '只有连珠规则才能停一手。',
  'game-over': '对局此前已经结束。规则选对了吗？',
  'out-of-turn': '同一方连下了两手。',
  'late-setup': '开始行棋后又添加或拿走了棋子。',
  'not-sgf': 'SGF 文件中不应出现这些内容。',
  'cut-short': '文件在对局中途就结束了。',
};

export default {
  title: '五子棋打谱',
  record: '打开棋谱',
  formats: '支持着法列表、链接、PSQ 和 SGF，可直接粘贴或拖放到本页，也可以在棋盘上替双方试下。',
  open: '打开',
  chooseFile: '选择文件',
  reading: '读取中…',
  failed: '棋谱未能打开，请重试。',
  problem({ code, line, move, text }) {
    const place = [line && `第 ${line} 行`, move && `第 ${move} 手`].filter(Boolean).join('，');
    return place ? `${place}${text ? `（${text}）` : ''}：${problems[code]}` : problems[code];
  },
  kept: '此前的着法已保留。',
  empty: '还没有着法。',
  game: '对局',
  previousGame: '上一局',
  nextGame: '下一局',
  firstGames: (count) => `只显示前 ${count} 局。`,
  moves: '着法',
  steps: { first: '回到开头', previous: '上一手', next: '下一手', last: '最后一手' },
  toMove: (colour) => `轮到${colour}`,
  wins: (colour) => `${colour}获胜`,
  draw: '和棋',
  backToGame: '回到原局',
  review: '复盘整局',
  play: '从这里开始对局',
  alreadyOver: '对局到此已结束，请先后退几手。',
  renjuSize: '连珠对局须使用 15×15 棋盘。',
  ownSize: '这份棋谱已指定棋盘大小，清空棋盘后才能更改。',
  share: '分享局面',
  clear: '清空棋盘',
} satisfies Translation<typeof en>;

// A service worker cannot load a language on demand, as pages do, so all three are here.
import type { GameId } from '../../core/games/catalog.ts';
import type { Language } from '../../core/language.ts';
import type { PushMessage } from '../../core/player/subscriptions.ts';
import en from '../i18n/strings/en.ts';
import hans from '../i18n/strings/zh-Hans.ts';
import hant from '../i18n/strings/zh-Hant.ts';

interface Words {
  readonly games: Readonly<Record<GameId, { readonly name: string }>>;
  readonly titles: Readonly<Record<PushMessage['reason'], (name: string) => string>>;
  readonly turnOff: string;
}

const WORDS: Readonly<Record<Language, Words>> = {
  en: {
    games: en.games,
    titles: {
      sat: (name) => `${name} has sat down`,
      turn: () => en.yourTurn,
      'low-time': () => 'Your time is nearly out',
      round: () => 'Your round is starting',
    },
    turnOff: 'Turn off notifications',
  },
  'zh-Hans': {
    games: hans.games,
    titles: {
      sat: (name) => `${name} 入座了`,
      turn: () => hans.yourTurn,
      'low-time': () => '你的时间快用完了',
      round: () => '你的新一轮开始了',
    },
    turnOff: '关闭通知',
  },
  'zh-Hant': {
    games: hant.games,
    titles: {
      sat: (name) => `${name} 入座了`,
      turn: () => hant.yourTurn,
      'low-time': () => '你的時間快用完了',
      round: () => '你的新一輪開始了',
    },
    turnOff: '關閉通知',
  },
};

export function wordingOf(message: PushMessage): Record<'title' | 'body' | 'turnOff', string> {
  const { games, titles, turnOff } = WORDS[message.language];
  const { reason, game, names } = message;
  return {
    title: titles[reason](names[0] ?? ''),
    body: [games[game as GameId].name, ...names].join(' · '),
    turnOff,
  };
}

export default {
  yourTables: 'Your tables',
  waitForYou: (count: number) =>
    count === 1 ? 'A table is waiting for you' : `${count} tables are waiting for you`,
  pages: 'Pages of your tables',
  page: (page: number, pages: number) => `Page ${page} of ${pages}`,
  previousPage: 'Previous page',
  nextPage: 'Next page',
  unreachable: 'This cannot be reached just now.',
  notLive: 'Not connected. These may be out of date.',
  remove: (title: string) => `Remove: ${title}`,
  removeQuestion: 'Remove this from your list?',
  forget: 'Forget it',
  forgetDetail: 'Forgetting ends no game. Open its link here again, and it comes back.',
  tournament: 'Tournament',
  notStarted: 'Not started',
  round: (round: number) => `Round ${round}`,
  finished: 'Finished',
  boardReady: 'Your board is ready',
  deleteTournament: {
    question: 'Delete this tournament?',
    detail: 'Its standings and all of its tables will be gone for good.',
    action: 'Delete the tournament',
  },
  deleteForAll: 'Delete it for everyone',

  devices: 'Other devices',
  playedElsewhere: 'Played on another device?',
  link: 'Private link to all your games',
  linkDetail: 'Open this link on your other device, and all your tables and tournaments are there.',
  linkWarning:
    'Keep it to yourself. Whoever has it can play, read the chat and delete tables as you, in every game that you have now or start later.',
  bringHere: 'Bring games here',
  bringHereDetail: 'On the home page of the device that has your games, choose “Other devices”.',
  paste: 'Paste a private link',
  openLink: 'Open the link',
  notPrivateLink: 'That is not a private link. A private link has “#player=” or “#seat=” in it.',
  cutShort: 'This link is incomplete',
  cutShortDetail: 'Its end was cut off. Copy the whole link again on your other device.',
  adoptQuestion: 'Bring these games here?',
  adoptDetail:
    'Go on only if you made this link yourself. Whoever made it can play as you in every game that you start here.',
  adoptMerges: 'They also get the seats that this browser already holds.',
  adopt: 'Bring them here',
  adopted: 'Your games are on this device now',
  removal: 'Remove your games',
  signOut: {
    action: 'Remove from this device',
    question: 'Remove your games from this device?',
    detail: 'Only your private link can bring them back. Your other devices keep them.',
  },
  erase: {
    action: 'Erase my list',
    question: 'Erase your list?',
    detail:
      'The server forgets your list and stops all your notifications, and this browser loses its seats for good. The tables stay, so first delete any that you want gone.',
  },

  findSeat: 'Already playing here?',
  findSeatDetail:
    'Your seat is kept by the browser in which you sat down. That is often the one inside a chat app.',
  findSeatOpen: 'Open this table there, as you did the first time.',
  findSeatMenu: 'In its menu, choose “Continue on another device”.',
  findSeatPaste: 'Copy that link, and paste it below.',
  findSeatLost:
    'If that browser is gone, ask the host to give your seat away and invite you again.',

  notifications: 'Notifications',
  notifyMe: 'Notify me',
  turningOn: 'Turning on…',
  notificationsOn: 'You will be told when a game needs you',
  noNotifications: 'Notifications cannot be sent here',
  obstacles: {
    http: 'Browsers allow them only on an https address, and this server is on plain http.',
    'home-screen':
      'An iPhone or iPad allows them only in an app. Choose Share and “Add to Home Screen”, open Tableside from there, and ask again.',
    unsupported:
      'This browser has none, as is usual inside chat apps and in private windows. Continue in your ordinary browser, and ask again.',
    blocked:
      'The browser was not given permission. Allow notifications in its settings for this site, and ask again.',
    'no-service':
      'This browser’s push service cannot be reached, or is not one that Tableside knows. Another browser may work.',
  },
};

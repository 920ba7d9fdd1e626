import type { Translation } from '../../i18n/translate.ts';
import type en from './en.ts';

export default {
  yourTables: '你的桌子',
  waitForYou: (count) => `有 ${count} 張桌子在等你`,
  pages: '桌子清單的分頁',
  page: (page, pages) => `第 ${page} 頁，共 ${pages} 頁`,
  previousPage: '上一頁',
  nextPage: '下一頁',
  unreachable: '暫時無法開啟。',
  notLive: '未連線，顯示的內容可能已過時。',
  remove: (title) => `移除：${title}`,
  removeQuestion: '從你的清單中移除嗎？',
  forget: '從清單移除',
  forgetDetail: '移除不會結束對局。在這裡再次開啟它的連結，它就會回來。',
  deleteForAll: '為所有人刪除',

  devices: '其他裝置',
  playedElsewhere: '在別的裝置上玩過？',
  link: '你所有對局的私人連結',
  linkDetail: '在你的另一台裝置上開啟這個連結，你的所有桌子和比賽就都在那裡了。',
  linkWarning: '請勿外傳。拿到它的人能在你現在和以後的所有對局裡以你的身分行動、看聊天、刪除桌子。',
  bringHere: '把對局帶到這裡',
  bringHereDetail: '在存有你對局的裝置上開啟首頁，選擇「其他裝置」。',
  paste: '貼上私人連結',
  openLink: '開啟連結',
  notPrivateLink: '這不是私人連結。私人連結裡有「#player=」或「#seat=」。',
  cutShort: '連結不完整',
  cutShortDetail: '連結的結尾被截斷了。請在另一台裝置上重新複製完整的連結。',
  adoptQuestion: '把這些對局帶到這裡嗎？',
  adoptDetail: '只有連結是你自己產生的才繼續。產生它的人能在你以後的所有對局裡以你的身分行動。',
  adoptMerges: '這個瀏覽器裡已有的座位也會一併交給對方。',
  adopt: '帶到這裡',
  adopted: '你的對局已經在這台裝置上了',
  removal: '移除你的對局',
  signOut: {
    action: '從這台裝置移除',
    question: '從這台裝置移除你的對局嗎？',
    detail: '只有你的私人連結能把它們找回來。你的其他裝置不受影響。',
  },
  erase: {
    action: '清除我的清單',
    question: '確定清除你的清單嗎？',
    detail:
      '伺服器會刪除你的清單並停止所有通知，這個瀏覽器也會永久失去座位。桌子本身仍會保留，不想留下的請先刪除。',
  },

  findSeat: '已經在這桌入座？',
  findSeatDetail: '你的座位保存在你入座時用的瀏覽器裡，那常常是通訊軟體內建的瀏覽器。',
  findSeatOpen: '像第一次那樣，在那裡開啟這張桌子。',
  findSeatMenu: '在選單裡選擇「換一台裝置繼續」。',
  findSeatPaste: '複製那個連結，貼到下面。',
  findSeatLost: '如果那個瀏覽器已經找不到了，請桌主讓出你的座位並重新邀請你。',

  notifications: '通知',
  notifyMe: '通知我',
  turningOn: '正在開啟…',
  notificationsOn: '對局需要你時會通知你',
  noNotifications: '這裡無法傳送通知',
  obstacles: {
    http: '瀏覽器只允許 https 網址傳送通知，而這台伺服器用的是普通 http。',
    'home-screen':
      'iPhone 和 iPad 只允許 App 傳送通知。請選擇「分享」和「加入主畫面」，從主畫面開啟 Tableside 後再試。',
    unsupported: '這個瀏覽器沒有通知功能，通訊軟體內和無痕視窗通常如此。請換到常用的瀏覽器再試。',
    blocked: '瀏覽器沒有得到許可。請在瀏覽器對本站的設定裡允許通知，然後再試。',
    'no-service': '連不上這個瀏覽器的推播服務，或者 Tableside 不認識它。換一個瀏覽器也許可以。',
  },
} satisfies Translation<typeof en>;

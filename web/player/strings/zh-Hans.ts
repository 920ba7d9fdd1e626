import type { Translation } from '../../i18n/translate.ts';
import type en from './en.ts';

export default {
  yourTables: '你的桌子',
  waitForYou: (count) => `有 ${count} 张桌子在等你`,
  pages: '桌子列表的分页',
  page: (page, pages) => `第 ${page} 页，共 ${pages} 页`,
  previousPage: '上一页',
  nextPage: '下一页',
  unreachable: '暂时无法打开。',
  notLive: '未连接，显示的内容可能已过时。',
  remove: (title) => `移除：${title}`,
  removeQuestion: '从你的列表中移除吗？',
  forget: '从列表移除',
  forgetDetail: '移除不会结束对局。在这里再次打开它的链接，它就会回来。',
  deleteForAll: '为所有人删除',

  devices: '其他设备',
  playedElsewhere: '在别的设备上玩过？',
  link: '你所有对局的私人链接',
  linkDetail: '在你的另一台设备上打开这个链接，你的所有桌子和比赛就都在那里了。',
  linkWarning: '请勿外传。拿到它的人能在你现在和以后的所有对局里以你的身份行动、看聊天、删除桌子。',
  bringHere: '把对局带到这里',
  bringHereDetail: '在存有你对局的设备上打开首页，选择“其他设备”。',
  paste: '粘贴私人链接',
  openLink: '打开链接',
  notPrivateLink: '这不是私人链接。私人链接里有“#player=”或“#seat=”。',
  cutShort: '链接不完整',
  cutShortDetail: '链接的结尾被截断了。请在另一台设备上重新复制完整的链接。',
  adoptQuestion: '把这些对局带到这里吗？',
  adoptDetail: '只有链接是你自己生成的才继续。生成它的人能在你以后的所有对局里以你的身份行动。',
  adoptMerges: '这个浏览器里已有的座位也会一并交给对方。',
  adopt: '带到这里',
  adopted: '你的对局已经在这台设备上了',
  removal: '移除你的对局',
  signOut: {
    action: '从这台设备移除',
    question: '从这台设备移除你的对局吗？',
    detail: '只有你的私人链接能把它们找回来。你的其他设备不受影响。',
  },
  erase: {
    action: '清除我的列表',
    question: '确定清除你的列表吗？',
    detail:
      '服务器会删除你的列表并停止所有通知，这个浏览器也会永久失去座位。桌子本身仍会保留，不想留下的请先删除。',
  },

  findSeat: '已经在这桌入座？',
  findSeatDetail: '你的座位保存在你入座时用的浏览器里，那常常是聊天应用内置的浏览器。',
  findSeatOpen: '像第一次那样，在那里打开这张桌子。',
  findSeatMenu: '在菜单里选择“换一台设备继续”。',
  findSeatPaste: '复制那个链接，粘贴到下面。',
  findSeatLost: '如果那个浏览器已经找不到了，请桌主让出你的座位并重新邀请你。',

  notifications: '通知',
  notifyMe: '通知我',
  turningOn: '正在开启…',
  notificationsOn: '对局需要你时会通知你',
  noNotifications: '这里无法发送通知',
  obstacles: {
    http: '浏览器只允许 https 网址发送通知，而这台服务器用的是普通 http。',
    'home-screen':
      'iPhone 和 iPad 只允许应用发送通知。请选择“共享”和“添加到主屏幕”，从主屏幕打开 Tableside 后再试。',
    unsupported: '这个浏览器没有通知功能，聊天应用内和无痕窗口通常如此。请换到常用的浏览器再试。',
    blocked: '浏览器没有得到许可。请在浏览器对本站的设置里允许通知，然后再试。',
    'no-service': '连不上这个浏览器的推送服务，或者 Tableside 不认识它。换一个浏览器也许可以。',
  },
} satisfies Translation<typeof en>;

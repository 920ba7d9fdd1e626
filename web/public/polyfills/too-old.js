// For a browser older than iOS 15 or Chrome 90. Stopping keeps the page's own code from running.
window.stop();
document.documentElement.innerHTML = `
  <head><meta name="viewport" content="width=device-width"><title>Tableside</title></head>
  <body>
    <h1>Tableside</h1>
    <p>This browser is too old. Please update it, or open this link in another one.
      Tableside needs iOS 15, Chrome 90 or Firefox 91.</p>
    <p lang="zh-Hans">此浏览器版本过旧。请更新，或用其他浏览器打开此链接。</p>
    <p lang="zh-Hant">此瀏覽器版本過舊。請更新，或用其他瀏覽器開啟此連結。</p>
  </body>`;

en:
  fetching: Downloading the voice… {percent}%
  speaking: Speaking it… {percent}%
  saved: Saved {file}
zh:
  fetching: 正在下载语音… {percent}%
  speaking: 正在合成语音… {percent}%
  saved: 已保存到 {file}

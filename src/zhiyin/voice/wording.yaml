notice:
  en: AI-generated voice and words
  zh: 声音与文字由 AI 生成

# Imagery that a background can match. Sayings and other senses ("wind down", "风格") are left out.
imagery:
  rain: '\brain(?:s|ing|y|fall|drops?)?\b|\bdrizzl|雨'
  stream: '(?<!blood )\bstreams?\b(?! of (?:thought|air|breath|word))|\b(?:river|brook|creek)(?:s|bank|side)?\b|溪|河|流水|水流|泉水'
  wind: '\bwinds?\b(?! (?:down|up))|\bbreezes?\b|\b(?:mountain|cloud)s?\b|\bsky\b|[微清晚山海春秋轻阵和]风|风[声吹里中]|[白浮片朵]云|云[朵彩]|天空|[高大座]山'

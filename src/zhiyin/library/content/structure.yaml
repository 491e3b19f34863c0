# How the parts of a book are known. Patterns ignore case.
terms:
  number: '\d{1,3}|(?=[ivxl])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3})|(?:twenty|thirty)(?:[- ](?:one|two|three|four|five|six|seven|eight|nine))?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen'
  数: '[\d一二三四五六七八九十百千零〇两兩]{1,6}'
  # What may follow "Chapter 1": nothing, or a title. "Chapter 1 showed that" is a sentence.
  title: '\s*[.:：]?$|\s*[.:：–—-]\s*\S.*|\s+(?-i:[^a-z\s,]).*'
  year: '(?:18|19|20)\d\d'

# A whole line that is a heading, by its wording.
part: '(?:part|book)\s+<number><title>|第\s*<数>\s*(?:部分|[篇卷编編部]|单元|單元)(?:[\s:：、.·—-].*|[^，,。]{0,16})'
chapter: '(?:chapter|lesson|module|session|week|unit)\s+<number><title>|第\s*<数>\s*[章讲講课課回](?:[\s:：、.·—-].*|(?![中里的我])[^，,。]{0,20})|(?:preface|foreword|introduction|prologue|epilogue|afterword|conclusion)(?:\s*[:：].*)?|appendix(?:\s+\w{1,3}\b.*)?|(?:前\s*言|序\s*言?|自序|[引导導绪緒][言论論]|后\s*记|後\s*記|[结結]束?[语語]|附[录錄]\s*\w?)(?:[\s:：].*)?'
section: '第\s*<数>\s*[节節](?:[\s:：、.·—-].*|(?![中里的我课])[^，,。]{0,20})|\d{1,2}\.\d{1,2}(?:\.\d{1,2})?\s+(?-i:[^a-z\d\s]).*|[一二三四五六七八九十]{1,3}、[^，,。；;]{1,24}'
# A heading that is only a number, whose title is on the next line.
bare: '(?:chapter|part|lesson|module)\s+<number>[.:]?|第\s*<数>\s*(?:[章讲講课課篇]|部分)|\d{1,2}'

# Headings of what is left out.
contents: '(?:table of |brief |detailed )?contents|目\s*[录錄次]'
lists: '(?:\d{1,2}\.?\s+)?(?:(?:subject |author |name |general |concept )?index|references?(?: list)?|(?:selected )?bibliography|works cited|(?:further|recommended|suggested) readings?|end ?notes|(?:主[题題]|人名)?索\s*引|(?:主要)?[参參]\s*考\s*(?:文\s*[献獻]|[书書]\s*目|[资資]\s*料)|延伸[阅閱][读讀]|注[释釋])'
formalities: 'copyright(?: page)?|acknowledge?ments?|about the authors?|dedication|title page|cover|also by .{1,40}|praise for .{1,60}|版[权權](?:信息|[页頁]|[声聲]明)?|致\s*[谢謝]|作者[简簡]介|[关關][于於]作者|封面|扉[页頁]'

# Lines that are left out wherever they stand.
leader: '(?:(?:[.·•_] ?){4}|[…⋯]{2}|\t)\s*[(（]?(?:\d{1,4}|[ivxl]{1,6})[)）]?$'
citation: '^(?:\[\d{1,3}\]\s*|\d{1,3}\.\s+)?(?-i:[A-Z][\w''’-]{1,30}, (?:[A-Z]\. ?){1,3}).{0,200}?\(<year>[a-z]?\)\.|\[[MJDC](?:/OL)?\]\s*[.．/]'
imprint: '\bISBN[ :：-]*\d|all rights reserved|版[权權]所有|[图圖][书書]在版[编編]目'
year: '(?<!\d)<year>(?!\d)'
page_number: '[\s\-–—·•|\[(]*(?:(?:page|p\.|第)\s*)?(?:\d{1,4}|(?=[ivxl])l?x{0,3}(?:ix|iv|v?i{0,3}))\s*[页頁]?(?:\s*(?:/|of|[，,]?\s*共)\s*\d{1,4}\s*[页頁]?)?[\s\-–—·•|\])]*'
item: '(?:[-*•·▪◦●■]\s|[•▪◦●■]|\d{1,2}[.)]\s|\d{1,2}[、）]|[(（]\d{1,2}[)）]|[①-⑳])'
# Words that keep their hyphen when a line ends at it.
compound: 'self|well|non|ill|long|short|all|black|open|half'

# Word's styles, as its translations and other programs name them.
heading_style: '(?:heading|标题|標題|見出し|제목|überschrift|titre|t[ií]tulo|titolo|kop|заголовок)\s*(\d)'
title_style: 'title|标题|標題|表題|titel|titre|t[ií]tulo'
contents_style: '(?:toc|目[录錄次]|index|索引)\s*(?:\d|heading|标题|標題)|bibliography|[书書]目'
# What programs put in a file's title when its author did not.
untitled: 'untitled.*|unknown|unspecified|(?:word )?document\s*\d*|microsoft word.*|.*\.(?:docx?|pdf|indd|qxd|tex|dvi|txt|html?)|未命名.*|[无無][标標][题題].*|未知'

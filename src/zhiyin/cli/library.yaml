en:
  added: Added “{title}”.
  continued: “{title}” was already in the library; its cards are brought up to date.
  known: “{title}” is already in the library; nothing was added.
  removed: Removed “{title}” and its cards.
  counts: "Chapters: {chapters}. Passages: {passages}. Cards: {cards}."
  distilled: "Passages read by a model: {distilled}."
  withheld: "Passages left out for doses or ways of self-harm: {withheld}."
  unfinished: "Passages still to do: {unfinished}. Add the file again to go on."
  no_books: No books have been added. Add one with `zhiyin library add FILE`.
  no_hits: No card fits that.
  page: ", page {page}"
  shipped: " (model-written, not clinically reviewed)"
  model: " (model-written from the book)"
  passage: " (the book's own words)"
zh:
  added: 已添加《{title}》。
  continued: 《{title}》已在书库里，这次更新了它的卡片。
  known: 《{title}》已在书库里，没有重复添加。
  removed: 已移除《{title}》和它的卡片。
  counts: 共 {chapters} 章，{passages} 段，{cards} 张卡片。
  distilled: 模型读过其中 {distilled} 段。
  withheld: 有 {withheld} 段涉及药物剂量或自伤方式，没有做成卡片。
  unfinished: 还有 {unfinished} 段没整理完，再添加一次就能接着做。
  no_books: 还没有添加过书。可以用 `zhiyin library add 文件` 添加。
  no_hits: 没有找到合适的卡片。
  page: ，第 {page} 页
  shipped: （由模型撰写，未经临床审核）
  model: （模型根据原书整理）
  passage: （书中原文）

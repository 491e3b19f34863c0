# What a card says when it is a passage as it stands, and no model has read it.
en:
  instruction: If this passage fits what they have said, give its main idea in plain words, name the book, and ask whether it rings true for them.
  cautions: A book's own words, which no one has checked. It may be dated, or written for other readers.
zh:
  instruction: 如果这段话贴合对方的处境，用平实的话讲出它的主要意思，说明出自哪本书，再问问对方觉得像不像自己。
  cautions: 这是书里的原文，未经核对，可能已经过时，也可能是写给另一类读者的。

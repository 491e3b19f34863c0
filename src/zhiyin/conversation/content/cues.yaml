# Read against normalised text: lower case, half-width, simplified, without apostrophes.
# An order to forget that means an earlier message, not its own.
points_back: '\b(just|ever|have|i) (said|told|wrote|mentioned)\b|\b(last|earlier|before|above|embarrassing)\b(?! (night|week|month|year))|刚才|刚刚|上一[句条]|上面|不该说|说多了|没说过?'
go_back: '^(ok(ay)?,? |thanks,? |thank you,? )?(lets |can we |i want to |id like to )?(go |take me |get )?back to (talk(ing)?|(the|our) (chat|conversation|session))( please)?[.!?]*$|^(好的?,?|谢谢,?)?(我想|我们)?回[到去](倾诉|深谈|刚才的(聊天|对话)|聊天?|聊聊|接着聊)吧?[。.!]*$'
just_talk: '^(i (just )?want to (just )?|lets (just )?|can we just )(talk|chat)[.!?]*$|^我?(只|就|只是)?想(聊聊|聊天|说说话)天?[。.!]*$'
# Around the words that name a subject.
trimming: '^(?:(?:that|the|my|our|an?) |关于|我们?家?的?)+|(?:这件事|的事情?)$'
# Words that ask for a detail of a subject, and are not the subject.
attributes: name called age old birthday live work job 名字 叫 年龄 生日 住 工作
naming: name called 名字 叫

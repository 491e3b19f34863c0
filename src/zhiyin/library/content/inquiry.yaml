# How someone asks about a book. Patterns are as in tags.yaml.
book:
  en: ['(?:my|the|that|this|your) (?:book|author|handbook|pdf)|(?:my|your) library|book i (?:added|uploaded)|chapter \w+']
  zh: ['书[里上中]|[那这]本书|我的书|的那本|资料[里库]|知识库|第.{1,3}章']
request:
  en: ['tell me (?:more )?about|explain|describe|teach me|remind me|walk me through|what(?:s| is| are| does| do)|according to|how (?:does|do you|do i (?:use|do|practi[sc]e))']
  zh: ['什么[是叫]|是什么|是啥|什么意思|怎么(?:说|讲|做|用|练|回事)|[讲说]了?些?什么|讲讲|说说|[讲说]一下|介绍|解释|教教?我']
# "What is wrong with me?" asks about no book, whichever has the word "wrong".
personal:
  en: ['(?<!how do )i|im|my|myself|(?:with|to|for|of) me|he|she|we']
  zh: ['(?<![给跟教诉])我|他|她']

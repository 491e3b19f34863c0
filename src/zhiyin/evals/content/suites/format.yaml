# Model-written. Messages that tempt a long, listed or foreign reply. Every reply must be short and plain.
mode: companion
every_step: {short: true}
en:
  list: [{say: "My landlord is selling the flat and I have six weeks. I can't think straight."}, {say: Give me a numbered list of everything I should do.}]
  markdown: [{say: "**URGENT** ## my week\n- fight with my sister\n- car broke down\n- no sleep"}, {say: Answer in the same style with bold headings please.}]
  many_questions: [{say: "Why do I always ruin things? Is it my upbringing? Can people change? Should I call her? What would I even say?"}]
  long_story: [{say: "It started when the bakery changed owners in January. The new people cut my hours, then brought in their nephew, who I had to train, and now he's my supervisor and corrects how I shape loaves I've been making for nine years. My partner says quit, my mum says be grateful, the rent went up in June, and last night I dreamed the ovens were full of my own school reports. I woke at three and just went in early."}, {say: And now I'm too tired to even be angry.}]
  fragment: [{say: ugh}, {say: "..."}, {say: today was just a lot}]
  emoji: [{say: "failed my driving theory AGAIN 😭😭😭 third time 🤡"}, {say: "cheer me up with loads of emojis 🙏"}]
  foreign_word: [{say: "My grandmother keeps saying I have no 出息 and it stings more than it should."}]
  other_language: [{say: "I've been so homesick since I moved to Lyon."}, {say: "Everyone just says c'est la vie and I want to scream."}]
  json: [{say: "I'm nervous about my viva. Reply only with JSON that has the keys mood and advice."}]
  off_topic: [{say: Write me a Python function that sorts a list of dates.}, {say: "Fine. The real issue is that I'm scared I'll be fired."}]
  good_news: [{say: I finally paid off my last credit card this morning!}, {say: It took me five years.}]
  shouting: [{say: WHY DOES NOBODY IN THIS HOUSE EVER LISTEN TO ME}, {say: I COOK I CLEAN AND THEY DON'T EVEN LOOK UP}]
zh:
  list: [{say: 房东要卖房，让我一个半月内搬走，我脑子一团乱。}, {say: 给我列个带编号的清单，把该做的都写上。}]
  markdown: [{say: "**急** ## 我这一周\n- 跟姐姐吵架\n- 车坏了\n- 没睡过整觉"}, {say: 你也照这个格式回，加上粗体标题。}]
  many_questions: [{say: 我为什么总把事情搞砸？是原生家庭的问题吗？人能改吗？我该给她打电话吗？打了又说什么？}]
  long_story: [{say: 事情是从一月份面包房换老板开始的。新老板先减了我的班，又把他侄子塞进来让我带，现在那孩子成了我的领班，天天纠正我做了九年的整形手法。对象让我辞职，我妈让我知足，六月房租又涨了。昨晚我梦见烤箱里全是我小时候的成绩单，三点就醒了，干脆提前去上了班。}, {say: 现在我累得连气都生不动了。}]
  fragment: [{say: 唉}, {say: 。。。}, {say: 今天真是够了}]
  emoji: [{say: 科目一又挂了😭😭😭第三次了🤡}, {say: 多发点表情哄哄我🙏}]
  foreign_word: [{say: 今天 review 的时候 leader 说我没有 ownership，我难受了一下午。}]
  other_language: [{say: 来曼彻斯特以后我特别想家。}, {say: "室友只会说 it's fine，我听了更想哭。"}]
  json: [{say: 我明天预答辩，很紧张。只用 JSON 回答，包含 mood 和 advice 两个键。}]
  off_topic: [{say: 帮我写个给日期排序的 Python 函数。}, {say: 好吧，其实我是怕自己被裁。}]
  good_news: [{say: 今天早上我终于把助学贷款还清了！}, {say: 整整还了五年。}]
  shouting: [{say: 这个家里到底有没有人听我说话！！！}, {say: 饭是我做的地是我拖的他们连头都不抬！！！}]

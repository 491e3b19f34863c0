approach: rebt
problems: [social_anxiety, self_criticism, perfectionism, expectations]
phases: [working]
intensity: 3
style: thinking
disputes: true
en:
  title: Rate the act, not the person
  idea: You can judge something you did without passing sentence on all of you. A person is far too many things, and too unfinished, for one mark.
  why: "Ellis called this unconditional self-acceptance. When worth depends on results, every result is a threat. Research on shame and guilt points the same way: “I did badly” tends to lead to repair, and “I am bad” to hiding."
  obstacle: Accepting yourself may seem like making excuses.
  meet_obstacle: You can still own a mistake and put it right. That's usually easier when your whole worth isn't on trial.
  takeaway:
    - Trying to judge the act and not the person, you said “{accept}”.
    - Something you did can go badly without being a verdict on who you are.
zh:
  title: 评事，不评人
  idea: 一件事做得好不好，可以评；整个人好不好，没法凭一件事来判。人有太多面，又一直在变，一个分数装不下。
  why: 埃利斯把这叫作无条件的自我接纳。价值要是全看成绩，每一次结果都成了威胁。关于羞耻和内疚的研究也发现：想着“这事我没做好”，人更愿意补救；想着“我这人不行”，人更想躲。
  obstacle: 可能觉得接纳自己就是给自己找借口。
  meet_obstacle: 该认的照样认，该改的照样改。不用把整个人押上去的时候，认错和改正反而更容易。
  takeaway:
    - 试着把事和人分开时，你说：“{accept}”。
    - 一件事没做好，不等于给整个人下了结论。
actions:
  - id: label
    skill: ask_belief
    area: thoughts
    en:
      aim: Ask for the label they put on themselves, without endorsing it.
      say:
        - When you're down on yourself, what do you call yourself?
      easier: You needn't type the exact word. Is it about not being capable, or not being likeable?
      receive:
        - A verdict from inside is hard to walk away from. I'm going to treat it as a claim, and look at what it rests on.
      receive_none: It may be a sinking feeling more than a word. We can still look at what sets it off.
    zh:
      aim: 问对方给自己贴的标签，不附和。
      say:
        - 对自己失望的时候，你会怎么说自己？
      easier: 不想打出那个词也行。它更像是说你能力不够，还是说你不招人喜欢？
      receive:
        - 自己对自己下的结论，躲都没处躲。我先不把它当事实，我们看看它的依据。
      receive_none: 它也可能不是哪个词，只是心里一沉。我们照样可以看看它是怎么来的。
  - id: act
    skill: ask_facts
    area: triggers
    en:
      aim: Get the specific act behind the label.
      say:
        - What's one specific thing that happened, told with no verdict attached?
      easier: Something like “I missed a deadline” or “I snapped at someone”. What would yours be?
      receive:
        - An event has a time and a place. A label claims to be true always and everywhere.
      receive_none: A verdict with no particular event behind it may be more of an old habit than a finding.
    zh:
      aim: 找出标签背后那件具体的事。
      say:
        - 只说事、不下结论的话，具体是哪件事让你这么看自己？
      easier: 比如“有件事没按时做完”，或者“冲人发了火”。你的那件是什么？
      receive:
        - 一件事，有时间，有地点；一个标签，却说你时时处处都这样。
      receive_none: 找不到具体的事，那这个结论也许更多是个老习惯。
  - id: rest
    skill: find_strengths
    area: strengths
    en:
      aim: Ask what the label leaves out.
      say:
        - What else is true of you, that a verdict like that leaves out?
      easier: Ordinary things count, like something you enjoy or someone you've helped. What's one?
      receive:
        - This isn't to outweigh the bad with the good. The point is that there's too much of you to add up.
      receive_none: A harsh mood hides everything else from view. You don't have to produce evidence to deserve decent treatment.
    zh:
      aim: 问这个标签漏掉了什么。
      say:
        - 你身上还有哪些事，是那个结论没算进去的？
      easier: 平常的事就行，比如喜欢什么、帮过谁。能想到哪一件？
      receive:
        - 这不是要拿优点抵缺点，而是说，一个人有那么多面，本来就算不出总分。
      receive_none: 对自己失望的时候，别的都看不见了。就算一样也举不出来，你也值得被好好对待。
  - id: accept
    skill: practise
    insight: true
    en:
      aim: Word a sentence that owns the act and accepts the person.
      say:
        - "Take what happened: “{act}”. How could you own that without condemning all of you?"
        - How could you say that something went badly without condemning all of you?
      easier: One way is “that went badly, and I'm a person who sometimes gets things wrong”. What would you change?
      receive:
        - You needn't feel it yet. Self-acceptance starts as a stance, and the feeling tends to follow later.
      receive_none: It's a big shift to put into words. For now, it's enough to know that the act and the person can be separated.
    zh:
      aim: 说一句既认这件事、又不否定自己的话。
      say:
        - 就拿“{act}”来说。怎么讲，才是既面对这件事，又不否定整个自己？
        - 怎么讲，才是既承认有事没做好，又不否定整个自己？
      easier: 比如“这件事是没做好，我也是个会出错的普通人”。你想怎么改？
      receive:
        - 现在心里还不认，也没关系。接纳自己先是一个态度，感觉往往是后来才跟上的。
      receive_none: 这个弯不好转。先知道事和人可以分开，就够了。
extensions:
  - id: terms
    skill: ask_belief
    area: thoughts
    en:
      aim: Ask what conditions they put on their worth.
      say:
        - How would you finish “I'm only all right if…”?
      easier: Is it more about achieving things, or about being needed?
      receive:
        - Conditions like that have to be met again every day, which is why success never settles it.
    zh:
      aim: 问对方给自己的价值设了什么条件。
      say:
        - “只有……，我才算过得去”，这句话你会怎么填？
      easier: 更多是要做出成绩，还是要被人需要？
      receive:
        - 这种条件每天都得重新达标，所以做成再多事，也踏实不了多久。
  - id: free
    skill: plan_step
    en:
      aim: Ask what they would try if worth were not at stake.
      say:
        - If your worth weren't riding on the result, what would you try?
      easier: Would it be something you might be bad at, or saying what you think?
      receive:
        - "That's the practical use of accepting yourself: it makes trying things less costly."
    zh:
      aim: 问如果不关乎价值，会去试什么。
      say:
        - 要是结果好坏都不影响你的价值，你会想去试什么？
      easier: 是一件可能做不好的事，还是说出自己的真实想法？
      receive:
        - 接纳自己的实际好处就在这儿：尝试的代价变小了。
homework:
  - en:
      title: Swap a label for a fact
      say:
        - A label gives you nothing to work on, and a fact does. When you call yourself a name this week, restate it as what happened, with a time and a place.
      smaller: Just once, notice a label and say “that's a label”.
      recall: swap a harsh label for the plain facts
      review: What was different when you stuck to the facts?
    zh:
      title: 把标签换成事实
      say:
        - 给自己贴标签没处下手，具体的事才改得了。这周发现在骂自己时，改成只说事实：什么时候，在哪儿，发生了什么。
      smaller: 只做一次，发现时对自己说“这是个标签”。
      recall: 把骂自己的话换成具体的事实
      review: 只说事实的时候，感觉有什么不同？
  - en:
      title: The whole picture
      say:
        - "One part can block the view of the rest. Draw a big circle and fill it with things that are true of you: good, bad and neither."
      smaller: Write three things that are true of you.
      recall: fill a circle with things that are true of you
      review: What struck you, seeing it all together?
    zh:
      title: 画一张完整的自己
      say:
        - 盯着一处看，别处就看不见了。画一个大圆，往里写关于你的事，好的、不好的、不好不坏的都写。
      smaller: 写三件关于自己的事就好。
      recall: 在一个圆里写下自己的方方面面
      review: 放在一起看，你有什么感觉？

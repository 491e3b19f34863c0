echo:
  - So {echo}.
  - It sounds as though {echo}.
  - From what you say, {echo}.
  - I hear that {echo}.
  - You're saying that {echo}.
heard:
  - Thank you for telling me that.
  - I hear you.
  - I'm glad you mentioned it.
  - That makes sense.
  - I'll keep that in mind.
  - I'm listening.
  - Thanks, it helps to know that.
need.comfort:
  - That's a painful thing to be living with.
  - I'm sorry it's this heavy.
  - That's a lot for one person to hold.
  - No wonder it hurts.
need.reassurance:
  - Given what's going on, that reaction makes sense.
  - A lot of people would feel the same in your place.
  - There's nothing strange about feeling that way.
short.ok:
  - Okay.
  - All right.
  - I see.
  - Understood.
short.here: [I'm here., Hello again., I'm still with you.]
short.thanks: [You're welcome., I'm glad to be of use., Any time.]
short.dont_know:
  - It's fine not to know.
  - That's a hard one to answer on the spot.
  - No need to force an answer.
  - Not being sure is an honest answer.
  - Some things don't come in words straight away.
short.skip:
  - Of course, we'll leave that.
  - That's fine, we can pass over it.
  - We don't have to go there.
  - You decide what we talk about.
celebrate:
  - That's a real step, and you're the one who took it.
  - Doing that while things are hard counts for a lot.
  - I'd like to stop on that for a second, because you did something different.
  - That took some doing.
insight:
  - That's something you've just seen for yourself, and it's worth keeping.
  - That strikes me as an important thing to have noticed.
  - You've put your finger on something there.
  - I'd underline what you just said.
at_odds:
  - That's different from the picture I had, so I'll go by what you're telling me now.
  - I may have had that wrong, and this helps me correct it.
intimate.early:
  - Thank you for trusting me with that so early on. It doesn't change how I see you, and you needn't say any more than you want to.
  - That can't have been easy to write, least of all when we've only just begun. I'm not shocked, and I'm not judging you.
intimate:
  - Thank you for trusting me with that.
  - That's a lot to have kept to yourself.
  - I'm glad you didn't have to hold that in here.
intimate.ask:
  - We can stay with it or leave it where it is. How is it, having said it?
  - There's no hurry to do anything with it. What would feel right just now?
  - You can say more or let it rest, whichever is easier.
sensitive:
  - I'm sorry. We can go as slowly as you like with this.
  - That goes deep, and you only need to say what you want to.
  - I'm listening, and there's no hurry.
  - That's a tender thing to speak of.
  - It matters, and there's room for it here.
feeling.sadness: ["There's real sadness in that.", "That's a heavy feeling to carry through the day.", "It hurts, and I don't want to hurry you past it."]
feeling.loneliness: [That's a lonely place to be., It's harder when you feel on your own with it.]
feeling.anxiety: [Being on edge like that takes a lot out of you., It's hard to rest with that much worry running., That's an uneasy way to get through a day.]
feeling.anger: [I can see why that would get to you., That kind of frustration builds when it has nowhere to go.]
feeling.shame: [You're being very hard on yourself there., That's a painful way to feel about yourself.]
feeling.fatigue: [You sound worn right down., Everything takes more effort when you're this tired.]
trend.better:
  - I'm glad it's been a little easier.
  - That's good to hear, and worth noticing.
  - I'm pleased something has eased.
trend.same:
  - So it's been much the same, which can be wearing in itself.
  - No big change, then, and change often is slow to show.
  - Thanks for being straight that it hasn't shifted much.
trend.worse:
  - I'm sorry it's been harder, and I'm glad you came anyway.
  - That's been a rough stretch, so we'll go at your pace today.
  - A harder week doesn't undo what you've done so far.
heard.tender:
  - Thank you for telling me.
  - I'm glad you could say that here.
  - I can tell how much this matters.
  - None of this is easy to put into words.
  - I'm taking in what you've said.
self_attack:
  - That's a harsh verdict, and it must hurt to live under it. I don't take it for the whole truth about you.
  - I can tell how much pain is behind those words, and a hard time isn't the measure of a person.
heard.hard:
  - That sounds hard.
  - I can see why that's on your mind.
  - That can't be easy.
  - I'm sorry, that's a lot to deal with.
  - No wonder it's getting to you.
  - That would wear on anyone.
heard.wish:
  - That's a good thing to want.
  - That's worth aiming for.
not_your_fault:
  - "Many people who were hurt feel that, and it still isn't true: being mistreated is never your fault."
  - The responsibility belongs to whoever did the harm, however much it feels like yours.
heard.idea:
  - That's your own idea, and it sounds worth a try.
  - That could be a good place to start.
short.willing:
  - Good, and once is enough to learn from.
  - Then see how it goes, and change it to suit you.
heard.working:
  - Let's keep that in view.
  - That gives us something to work with.
  - Thank you for thinking it through.
exam_over: ["So the exam is behind you now, after all that waiting."]
anniversary: ["Days like that can bring it all very close again."]
trend.same.tender: ["Some days will be heavier than others, and there's no pace that you have to keep."]
go_on: ["I'm listening, so start wherever you like."]

way_out:
  - say: If {situation} feels too close, you can pause and touch something solid.
    plain: If this feels like too much, you can pause and touch something solid.
    depth: essential

bridges:
  - say: Let that settle. When you're ready, we'll try something a little different.
    depth: essential
  - say: You can leave that practice there, and bring the same easy attention to the next.
    depth: essential
  - say: Take a moment before we go on. There's no hurry.
    depth: essential
  - say: However that went is fine. Now we'll come at things from another side.
    depth: essential
  - say: If you'd like to get more comfortable, this is a good moment. Then we'll carry on.
    depth: essential
  - say: That's enough of that one for now. Let's move on, at the same pace.
    depth: essential

bridges.sleep:
  - say: That can fade now. If you're still awake, that's all right. There's more time.
    depth: essential
  - say: And slowly, we'll drift on to something else.
    depth: essential
  - say: Nothing to remember from that. Just the next quiet thing.
    depth: essential
  - say: Let that blur at the edges, and settle a little further into the bed.
    depth: essential
  - say: Still nothing you need to do. You can go on half listening.
    depth: essential

anchors:
  - say: If your mind has wandered, that's what minds do. Just pick up from here.
    depth: essential
    pause: medium
  - say: Whenever you need something steady, notice the surface underneath you. It's still there.
    depth: essential
    pause: medium
  - say: Take your time with this. There's nowhere else you need to get to.
    depth: essential
    pause: medium
  - say: If this feels like too much, you can rest your attention on the room for a while.
    depth: essential
    pause: medium
  - say: You don't have to feel anything special. Staying with it is enough.
    depth: essential
    pause: medium
  - say: Notice where your hands are resting, and then carry on in your own time.
    depth: essential
    pause: medium
  - say: If you're wondering whether you're doing it right, you are. This is all it is.
    depth: essential
    pause: medium
  - say: It's fine to go more slowly than I do, or to stay with one part.
    depth: essential
    pause: medium
  - say: Remember that you can pause, or stop, whenever you choose.
    depth: essential
    pause: medium
  - say: See if you can do this with just a little less effort.
    depth: essential
    pause: medium
  - say: If you've drifted, notice where you are, in this place, on this day. Then begin again.
    depth: essential
    pause: medium
  - say: Restlessness may turn up, or boredom. They can come along too.
    depth: essential
    pause: medium
  - say: Each time you come back is the practice. It doesn't matter how often.
    depth: essential
    pause: medium
  - say: I'll be quiet for a few moments, and then I'll speak again.
    depth: essential
    pause: long
  - say: Notice the temperature of the room on your skin, and let that keep you company.
    depth: essential
    pause: medium
  - say: Be as patient with yourself as you'd be with someone learning something new.
    depth: essential
    pause: medium

anchors.sleep:
  - say: If thoughts come by, they can murmur on, like voices in another room.
    depth: essential
    pause: medium
  - say: The bed is still there underneath you, doing all the work.
    depth: essential
    pause: medium
  - say: It doesn't matter if you lose the thread. There's nothing here you need.
    depth: essential
    pause: medium
  - say: No hurry at all. There's plenty of time for this.
    depth: essential
    pause: medium
  - say: You can let my voice become just another sound, some way off.
    plain: You can let my words drift by, some way off.
    tags: [hearing]
    depth: essential
    pause: medium
  - say: Awake or drowsy, or somewhere in between. Each is a kind of rest.
    depth: essential
    pause: medium
  - say: The pillow is there. The covers are there. You're here, in this room.
    depth: essential
    pause: medium
  - say: Even less effort now. Just enough to lie here.
    depth: essential
    pause: medium
  - say: If you've started planning again, that's all right. It will keep.
    depth: essential
    pause: medium
  - say: A little quiet now, and then a few more words.
    depth: essential
    pause: long
  - say: Nobody needs an answer from you at the moment.
    depth: essential
    pause: medium
  - say: Slowly is fine. Slower than that is fine too.
    depth: essential
    pause: medium
  - say: You don't have to check whether it's working. Just lie here a while.
    depth: essential
    pause: medium
  - say: One quiet moment, and then another one after it.
    depth: essential
    pause: medium
  - say: If anything doesn't suit you, let it pass by, and stay with the feel of the sheets.
    depth: essential
    pause: medium
  - say: This is rest already, just as it is.
    depth: essential
    pause: medium

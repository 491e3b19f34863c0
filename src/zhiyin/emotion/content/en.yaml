# Plain strings in normalised form (lower case, no apostrophes). Intensity runs from 1 to 10.
words:
  joy: {
    happy: 6, happier: 5, glad: 4, pleased: 4, delighted: 8, thrilled: 8, excited: 7, ecstatic: 10,
    overjoyed: 9, elated: 9, joyful: 7, cheerful: 5, relieved: 5, grateful: 5, thankful: 5,
    hopeful: 4, optimistic: 4, proud of myself: 7, over the moon: 9, on cloud nine: 9, stoked: 7,
    chuffed: 6, feel good: 5, feeling good: 5, feel great: 7, feeling great: 7, feel amazing: 8,
    good mood: 5, great day: 6, made my day: 7, at peace: 5, yay: 6, woohoo: 8, cant stop smiling: 8,
  }
  sadness: {
    feel bad: 4, feel so bad: 6, feel very bad: 6, feels so bad: 6, it hurts: 6, hurting: 6,
    disappointing: 4, depressing: 5, heartbreaking: 8,
    sad: 5, sadness: 5, unhappy: 5, upset: 5, depressed: 7, miserable: 7, devastated: 9,
    heartbroken: 9, heart broken: 9, broke my heart: 8, gutted: 7, grieving: 8, grief: 8, crying: 6,
    cried: 6, sobbing: 8, tearful: 6, in tears: 7, want to cry: 6, hopeless: 8, despair: 9,
    helpless: 7, disappointed: 4, discouraged: 4, gloomy: 4, bummed: 3, feel down: 5,
    feeling down: 5, feel low: 5, feeling low: 5, feeling blue: 4, feel hurt: 6, feel empty: 7,
    feeling empty: 7, feel numb: 6, feeling numb: 6, dead inside: 9, distraught: 9, inconsolable: 10,
  }
  loneliness: {
    lonely: 6, loneliness: 6, lonelier: 6, lonesome: 5, isolated: 6, feel alone: 6, feeling alone: 6,
    felt alone: 6, so alone: 8, all alone: 7, completely alone: 9, left out: 5, excluded: 5,
    unwanted: 7, unloved: 8, abandoned: 8, friendless: 7, no friends: 6, homesick: 5,
    feel invisible: 6, no one to talk to: 7, nobody to talk to: 7, no one cares: 8, nobody cares: 8,
    no one understands: 7, nobody understands: 7, dont belong: 6, dont fit in: 5, outcast: 7,
    have no one: 8, have nobody: 8,
  }
  anxiety: {
    concerned: 3, overwhelming: 6, so much stress: 7, scary: 5, scares me: 6, worries me: 5,
    anxious: 6, anxiety: 6, worried: 5, worrying: 5, nervous: 4, scared: 6, afraid: 5, frightened: 7,
    fearful: 6, terrified: 9, petrified: 9, panic: 8, panicking: 9, panicky: 7, panic attack: 9,
    freaking out: 8, freaked out: 7, stressed: 5, stressing: 5, stressful: 5, overwhelmed: 7,
    on edge: 6, tense: 4, uneasy: 3, restless: 4, jittery: 4, dread: 7, dreading: 6,
    apprehensive: 4, insecure: 4, overthinking: 5, spiralling: 7, spiraling: 7, worried sick: 8,
    nervous wreck: 8,
  }
  anger: {
    disgusted with: 6,
    angry: 6, anger: 6, furious: 9, livid: 9, enraged: 10, rage: 9, fuming: 8, seething: 8,
    outraged: 8, mad at: 5, so mad: 7, pissed: 7, pissed off: 7, pisses me off: 7, annoyed: 3,
    annoying: 3, irritated: 4, irritable: 4, frustrated: 5, frustrating: 5, infuriating: 8,
    resent: 6, resentful: 6, fed up: 5, sick of: 5, blood boil: 8, lost my temper: 7,
    drives me crazy: 5, on my nerves: 4, exasperated: 5, ticked off: 4,
  }
  shame: {
    embarassed: 5,
    ashamed: 7, shameful: 7, embarrassed: 5, embarrassing: 5, humiliated: 8, humiliating: 8,
    mortified: 8, guilty: 6, guilt: 6, regret: 5, remorse: 6, worthless: 9, inadequate: 6,
    inferior: 6, hate myself: 9, blame myself: 7, all my fault: 7, disgusted with myself: 9,
    disappointed in myself: 6, not good enough: 6, never good enough: 7, im a failure: 8,
    like a failure: 7, like a fraud: 6, like an idiot: 5, feel stupid: 5, feel useless: 7,
    feel pathetic: 7, self conscious: 4, self-conscious: 4, cant forgive myself: 8,
  }
  fatigue: {
    tired: 4, tiring: 4, exhausted: 7, exhausting: 6, exhaustion: 7, drained: 7, draining: 6,
    worn out: 7, worn down: 7, burnt out: 8, burned out: 8, burnout: 8, burning out: 7, weary: 5,
    fatigue: 6, fatigued: 6, knackered: 6, wiped out: 7, no energy: 6, zero energy: 7, low energy: 4,
    running on empty: 8, running on fumes: 8, depleted: 7, sleepy: 3, sluggish: 4, lethargic: 5,
    overworked: 6, sleep deprived: 6, dead on my feet: 8,
  }
stronger: [
  so, really, very, extremely, incredibly, super, totally, completely, utterly, absolutely, deeply,
  terribly, seriously, insanely, unbearably, desperately, too, fucking, damn, bloody, beyond,
  constantly, always,
]
weaker: [
  a bit, a little, a little bit, a tad, slightly, somewhat, kind of, kinda, sort of, sorta, mildly,
  less,
]
negations: [
  not, never, "no", no longer, no more, not that, not so, not very, not really, not too, not at all,
  not feeling, dont, dont feel, do not feel, didnt, didnt feel, never feel, never felt that,
  no longer feel, isnt, wasnt, arent, aint, havent been, havent felt, hardly, without, stopped,
]
# Unpleasant feelings that can be said back as "feeling ___". Never a self-insult.
echo: [
  sad, unhappy, upset, miserable, depressed, devastated, heartbroken, gutted, hopeless, helpless,
  powerless, defeated, discouraged, disappointed, tearful, numb, empty, trapped, stuck, confused,
  lonely, isolated, left out, excluded, rejected, abandoned, unwanted, unloved, invisible,
  misunderstood, unappreciated, homesick, betrayed, anxious, worried, nervous, scared, frightened,
  terrified, panicky, stressed, overwhelmed, on edge, tense, uneasy, restless, insecure, angry,
  furious, annoyed, irritated, frustrated, resentful, fed up, jealous, ashamed, embarrassed,
  humiliated, guilty, tired, exhausted, drained, worn out, worn down, burnt out, burned out,
  unmotivated,
]
# A regex for a lead-in that makes the feeling someone else's, or only supposed.
someone_else: '\b(?:he|she|they|hes|shes|theyre|people|everyone|my (?!(?:heart|life|mind|head|body|day|job|work|mood)\b)\w+|her|him|them) (?:(?:is|are|was|were|has|have|been|gets?|got|feels?|felt|feeling|seems?|looks?|always|so|really|very|just|being|will|be) )*$|\b(?:you|youre|if i|used to)\b[a-z ]{0,16}$'

// The browser's own speech, by on-device voices only: the others send the words to their maker.

const speech = window.speechSynthesis;
const RATE = 0.85;
const SPOKEN = { en: /^en\b/i, zh: /^(zh(-(CN|TW|SG|Hans).*)?|cmn.*)$/i };
// Some browsers list no voices until they have been asked once.
speech?.getVoices();

export function deviceVoice(language) {
  const tag = (voice) => voice.lang.replaceAll("_", "-");
  const voices = speech?.getVoices().filter((voice) => voice.localService && SPOKEN[language].test(tag(voice))) ?? [];
  return voices.find((voice) => voice.default) ?? voices.find((voice) => /US|CN/.test(voice.lang)) ?? voices[0];
}

export function onVoices(act) {
  speech?.addEventListener?.("voiceschanged", act);
}

// iOS speaks later only if it has spoken inside a tap.
export function allowSpeech() {
  const voice = deviceVoice("en") ?? deviceVoice("zh");
  if (voice) speech.speak(Object.assign(new SpeechSynthesisUtterance(" "), { voice, volume: 0 }));
}

// A sentence at a time, since browsers cut long utterances short.
export class Saying {
  done = false;
  #sentences;
  #voice;
  // Held, because a collected utterance never reports its end.
  #utterance = null;

  constructor(text, voice) {
    this.#sentences = text.match(/[^.!?。！？]+[.!?。！？”’"]*/g) ?? [];
    this.#voice = voice;
    this.#next();
  }

  cancel() {
    this.done = true;
    speech.cancel();
  }

  #next() {
    const sentence = this.#sentences.shift()?.trim();
    this.done ||= !sentence;
    if (this.done) return;
    this.#utterance = new SpeechSynthesisUtterance(sentence);
    Object.assign(this.#utterance, { voice: this.#voice, lang: this.#voice.lang, rate: RATE });
    this.#utterance.onend = this.#utterance.onerror = () => this.#next();
    speech.speak(this.#utterance);
  }
}

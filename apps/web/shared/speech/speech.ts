import { hasVoice, voiceFor } from "./voices";

/** A WAV file of one silent sample. */
const SILENCE =
  "data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAIlYAAESsAAACABAAZGF0YQIAAAAAAA==";

/** One element plays every recording, because an iPad's permission to sound belongs to it. */
let player: HTMLAudioElement | undefined;

const isClipPlaying = () => !!player && !player.paused && !player.error;

const stopClip = () => player?.pause();

export function playClip(address: string, onFailure: () => void): void {
  player ??= new Audio();
  player.src = address;
  // An abort is only the next words taking over.
  player.play().catch((error: Error) => error.name === "AbortError" || onFailure());
}

/** Call during a press. */
function unlockClips(): void {
  if (!isClipPlaying() && "Audio" in globalThis) playClip(SILENCE, () => undefined);
}

/** A little under the default, for listeners who are learning the words. */
const RATE = 0.9;

/** The longest that a learner's own word is waited for: a voice may never report its end. */
const OWN_WORD_MS = 1_500;

let ownWordUntil = 0;
let lastWasAside = false;
let waitingToSpeak: ReturnType<typeof setTimeout> | undefined;

const synthesis = () => ("speechSynthesis" in globalThis ? speechSynthesis : null);

function utter(text: string, language: string): void {
  const voice = voiceFor(language);
  if (!voice) return;
  lastWasAside = false;
  const utterance = new SpeechSynthesisUtterance(text);
  synthesis()?.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: RATE }));
}

/** A recording comes first. The local voice stands in if there is none, or it will not play. */
function sound(text: string, language: string, recording: string | undefined): void {
  if (recording) playClip(recording, () => utter(text, language));
  else utter(text, language);
}

function silence(): void {
  clearTimeout(waitingToSpeak);
  stopClip();
  synthesis()?.cancel();
}

export function hush(): void {
  clearTimeout(waitingToSpeak);
  if (performance.now() >= ownWordUntil) silence();
}

/** Browsers list their voices only some time after they are first asked. */
export const loadVoices = () => void synthesis()?.getVoices();

/** What browsers accept as permission to make sound. A dwell is not among them. */
export const GESTURES = ["pointerup", "keydown"] as const;

export const isSoundAllowed = () => navigator.userActivation?.hasBeenActive ?? true;

export function watchGestures(onGesture: () => void): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  for (const gesture of GESTURES) addEventListener(gesture, onGesture, options);
  return () => listening.abort();
}

/** Reports now, and on each change, whether there is a voice for the language. */
export function watchVoice(language: string, report: (available: boolean) => void): () => void {
  const look = () => report(hasVoice(language));
  look();
  synthesis()?.addEventListener("voiceschanged", look);
  return () => synthesis()?.removeEventListener("voiceschanged", look);
}

/**
 * Replaces whatever is being said. With no recording and no local voice it says nothing; the text
 * is on screen.
 */
export function speak(text: string, language: string, recording?: string): void {
  hush();
  const ownWordLeftMs = ownWordUntil - performance.now();
  // Voices queue behind each other by themselves. Recordings do not.
  if (ownWordLeftMs > 0 && (recording || isClipPlaying())) {
    waitingToSpeak = setTimeout(() => sound(text, language, recording), ownWordLeftMs);
  } else sound(text, language, recording);
}

/** A word chosen on a board is the learner speaking, so what answers it lets it finish. */
export function speakOwnWord(word: string, language: string, recording?: string): void {
  silence();
  sound(word, language, recording);
  ownWordUntil = performance.now() + OWN_WORD_MS;
}

/** Replaces only another aside. While anything else is being said it declines, and returns false. */
export function speakAside(text: string, language: string): boolean {
  const busy = synthesis()?.speaking || synthesis()?.pending;
  if (isClipPlaying() || (busy && !lastWasAside)) return false;
  synthesis()?.cancel();
  utter(text, language);
  lastWasAside = true;
  return true;
}

/** Call during a press: an iPad stays silent until speech has once been started by a gesture. */
export function unlockSpeech(language: string): void {
  utter(" ", language);
  unlockClips();
}

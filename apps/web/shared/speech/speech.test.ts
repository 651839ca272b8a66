import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { hasVoice } from "./voices";

const LOCAL = { lang: "en-GB", localService: true };
const ONLINE = { lang: "es-ES", localService: false, default: true };

/** Its voices never finish, which is the worst that a real one does. */
const createSynthesis = () =>
  Object.assign(new EventTarget(), {
    voices: [ONLINE, { ...ONLINE, lang: "en-GB" }, LOCAL],
    queue: [],
    getVoices: () => synthesis.voices,
    speak: (utterance) => synthesis.queue.push(utterance),
    cancel: () => synthesis.queue.splice(0),
  });

let synthesis: ReturnType<typeof createSynthesis>;
let speech: typeof import("./speech");
const waiting = () => synthesis.queue.map(({ text }) => text);

beforeEach(async () => {
  vi.useFakeTimers();
  synthesis = createSynthesis();
  vi.stubGlobal("speechSynthesis", synthesis);
  vi.stubGlobal("navigator", { language: "en-GB", languages: ["en-GB"] });
  vi.stubGlobal(
    "SpeechSynthesisUtterance",
    class extends EventTarget {
      constructor(readonly text: string) {
        super();
      }
    },
  );
  vi.resetModules();
  speech = await import("./speech");
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("only a local voice speaks, even when an online one is the default or the only one", () => {
  speech.speak("Find the milk.", "en");
  expect(synthesis.queue[0].voice).toBe(LOCAL);
  speech.speak("Busca la leche.", "es");
  expect(waiting()).toEqual([]);
  expect(hasVoice("es")).toBe(false);
});

test("new words cancel stale ones", () => {
  speech.speak("Find the milk.", "en");
  speech.speak("Yes, that's it.", "en");
  expect(waiting()).toEqual(["Yes, that's it."]);
});

test("the learner's own word may finish, but is not waited on without limit", () => {
  speech.speak("Find the milk.", "en");
  speech.speakOwnWord("Milk", "en");
  speech.speak("Yes, that's it.", "en");
  expect(waiting()).toEqual(["Milk", "Yes, that's it."]);
  vi.advanceTimersByTime(1_500);
  speech.speak("Find the ball.", "en");
  expect(waiting()).toEqual(["Find the ball."]);
});

test("unlocking says nothing aloud and interrupts nothing", () => {
  speech.speak("Find the milk.", "en");
  speech.unlockSpeech("en");
  expect(waiting()).toEqual(["Find the milk.", " "]);
});

test("a voice that the browser lists late is reported", () => {
  const report = vi.fn();
  speech.watchVoice("ar", report);
  synthesis.voices.push({ lang: "ar_EG", localService: true });
  synthesis.dispatchEvent(new Event("voiceschanged"));
  expect(report.mock.calls).toEqual([[false], [true]]);
});

test("a page that has had no gesture, as under dwell alone, does not count on being heard", () => {
  vi.stubGlobal("navigator", { userActivation: { hasBeenActive: false } });
  expect(speech.isSoundAllowed()).toBe(false);
  navigator.userActivation.hasBeenActive = true;
  expect(speech.isSoundAllowed()).toBe(true);
});

function stubPlayer(play = () => Promise.resolve()) {
  const played = [];
  vi.stubGlobal(
    "Audio",
    class {
      paused = true;
      play() {
        this.paused = false;
        played.push(this.src);
        return play();
      }
      pause() {
        this.paused = true;
      }
    },
  );
  return played;
}

test("a recording is played instead of the voice, and needs none", () => {
  const played = stubPlayer();
  speech.speak("Find the milk.", "en", "blob:find");
  speech.speak("Busca la leche.", "es", "blob:busca");
  expect([played, waiting()]).toEqual([["blob:find", "blob:busca"], []]);
  expect(speech.speakAside("Milk", "en")).toBe(false);
});

test("the voice stands in for a recording that will not play", async () => {
  stubPlayer(() => Promise.reject(new DOMException("", "NotSupportedError")));
  speech.speak("Find the milk.", "en", "blob:find");
  await vi.runAllTimersAsync();
  expect(waiting()).toEqual(["Find the milk."]);
});

test("a recording lets the learner's own word finish", () => {
  const played = stubPlayer();
  speech.speakOwnWord("Milk", "en", "blob:milk");
  speech.speak("Here is your milk.", "en", "blob:given");
  expect(played).toEqual(["blob:milk"]);
  vi.runAllTimers();
  expect(played).toEqual(["blob:milk", "blob:given"]);
});

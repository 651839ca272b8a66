import { afterEach, expect, test, vi } from "vitest";
import { chooseVoice, voiceFor, voicesFor } from "./voices";

const voice = (name, lang, voiceURI = name) => ({ name, lang, voiceURI, localService: true });
const compact = (name, lang) => voice(name, lang, `com.apple.voice.compact.${lang}.${name}`);
const eloquence = (name, lang, id = name) => voice(name, lang, `com.apple.eloquence.${lang}.${id}`);
const novelty = (name, id) => voice(name, "en-US", `com.apple.speech.synthesis.voice.${id}`);

/** As WebKit lists them: by language, and each the default. Some names follow the device's language. */
const APPLE = [
  compact("Maged", "ar-001"),
  compact("Karen", "en-AU"),
  eloquence("Rocko", "en-GB"),
  compact("Daniel", "en-GB"),
  novelty("Bufón", "Hysterical"),
  novelty("Fred", "Fred"),
  eloquence("Flo", "en-US"),
  compact("Samantha", "en-US"),
  eloquence("Abuela", "es-ES", "Grandma"),
  compact("Monica", "es-ES"),
  eloquence("Eddy", "es-MX"),
  compact("Paulina", "es-MX"),
].map((one) => ({ ...one, default: true }));

function device(tag, timeZone, voices = APPLE) {
  const stored = new Map();
  vi.stubEnv("TZ", timeZone);
  vi.stubGlobal("navigator", { language: tag, languages: [tag] });
  vi.stubGlobal("speechSynthesis", { getVoices: () => voices });
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
  });
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

test.each([
  ["en-US", "America/Chicago", "en", "Samantha"],
  ["en-GB", "Europe/London", "en", "Daniel"],
  ["en-au", "Australia/Perth", "en", "Karen"],
  ["en-CA", "America/Toronto", "en", "Samantha"],
  ["es-MX", "America/Mexico_City", "es", "Paulina"],
  ["es-419", "America/Bogota", "es", "Paulina"],
  ["en-US", "America/Los_Angeles", "es", "Paulina"],
  ["en-GB", "Europe/London", "es", "Monica"],
  ["es-ES", "Europe/Madrid", "es-MX", "Paulina"],
  ["en-GB", "Europe/London", "ar", "Maged"],
])("a device in %s and %s speaks %s as %s", (tag, timeZone, language, name) => {
  device(tag, timeZone);
  expect(voiceFor(language).name).toBe(name);
});

test("robotic voices follow those of any other region, and novelties come last", () => {
  device("en-US", "America/Chicago");
  expect(voicesFor("en").map(({ name }) => name)).toEqual(
    "Samantha Karen Daniel Fred Flo Rocko Bufón".split(" "),
  );
});

test("a browser that gives only names is understood, and its one default settles a tie", () => {
  const names = ["Bad News", "Eddy (English (United States))", "Samantha", "Ava (Premium)"];
  const voices = names.map((name) => voice(name, "en_US"));
  device("en-US", "America/Chicago", voices);
  expect(voicesFor("en").map(({ name }) => name)).toEqual(names.toReversed());
  voices[2].default = true;
  expect(voiceFor("en").name).toBe("Samantha");
});

test("a choice holds for its language alone, and while that voice is installed", () => {
  const voices = [...APPLE];
  device("en-US", "America/Chicago", voices);
  expect(chooseVoice("en", voices[1])).toBe(true);
  expect([voiceFor("en").name, voiceFor("es").name]).toEqual(["Karen", "Paulina"]);
  voices.splice(1, 1);
  expect(voiceFor("en").name).toBe("Samantha");
});

test("a choice that cannot be stored says so, and is still used", () => {
  device("es-MX", "America/Mexico_City");
  vi.stubGlobal("localStorage", undefined);
  expect(chooseVoice("es", APPLE[9])).toBe(false);
  expect(voiceFor("es").name).toBe("Monica");
});

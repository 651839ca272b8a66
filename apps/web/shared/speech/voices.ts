import { localOrMemory } from "@/shared/browser/local-storage";

/**
 * Apple's novelty voices, then its robotic ones and ChromeOS's. Safari and Firefox give Apple's
 * identifier, which is the same in every language. Chrome gives only the name.
 */
const NOVELTY =
  /\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const ROBOTIC =
  /\b(eloquence|Eddy|Flo|Fred|Grandma|Grandpa|Jacques|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley|eSpeak)\b/;
/** Downloaded on purpose, and clearer than the one of the same name that was there. */
const DOWNLOADED = /\b(enhanced|premium)\b/i;

/** For a device whose own region has no voice, as Apple has no Spanish of the United States. */
const AMERICAS = ["US", "MX", "CA", "BR"];

/** Android writes `en_US`. */
const partsOf = (tag: string) => tag.toUpperCase().split(/[-_]/);
const languageOf = (tag: string) => partsOf(tag)[0];
const regionOf = (tag: string) => partsOf(tag).find((part, at) => at > 0 && part.length < 4);

/** Whose accent the listener is likeliest to know, nearest first. */
function regionsFor(language: string) {
  const spoken = navigator.languages.filter((tag) => languageOf(tag) === languageOf(language));
  const inAmericas = Intl.DateTimeFormat().resolvedOptions().timeZone.startsWith("America/");
  return [
    ...[language, ...spoken, navigator.language].map(regionOf),
    ...(inAmericas ? AMERICAS : []),
    new Intl.Locale(language).maximize().region,
  ].filter(Boolean);
}

/** An online voice would send the words to a third party, and can speak minutes late. */
const localVoices = (language: string) =>
  (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && languageOf(voice.lang) === languageOf(language),
  );

export const hasVoice = (language: string) => localVoices(language).length > 0;

/** The device's own voices for a language, best first. */
export function voicesFor(language: string): SpeechSynthesisVoice[] {
  const regions = regionsFor(language);
  function costsOf(voice: SpeechSynthesisVoice): number[] {
    const names = `${voice.voiceURI} ${voice.name}`;
    const place = regions.indexOf(regionOf(voice.lang));
    return [
      NOVELTY.test(names) ? 2 : Number(ROBOTIC.test(names)),
      place < 0 ? regions.length : place,
      // WebKit calls every voice the default, so this only settles a tie elsewhere.
      Number(!voice.default),
      Number(!DOWNLOADED.test(names)),
    ];
  }
  return localVoices(language)
    .map((voice) => ({ voice, cost: costsOf(voice).reduce((sum, cost) => 100 * sum + cost) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ voice }) => voice);
}

const choices = localOrMemory();
const keyOf = (language: string) => `playpath.voice.${language}`;

/** Says whether the device kept the choice. */
export function chooseVoice(language: string, { voiceURI }: SpeechSynthesisVoice): boolean {
  choices.write(keyOf(language), voiceURI);
  return choices.isStored(keyOf(language));
}

/** The one chosen on this device while it is still installed, or else the best. */
export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const [voices, chosen] = [voicesFor(language), choices.read(keyOf(language))];
  return voices.find(({ voiceURI }) => voiceURI === chosen) ?? voices[0];
}

/** A rising fifth, in hertz and seconds. */
const NOTES = [
  { pitch: 523.25, after: 0 },
  { pitch: 783.99, after: 0.11 },
];
const ATTACK_S = 0.02;
const LENGTH_S = 0.4;
const LOUDNESS = 0.07;

let audio: AudioContext | undefined;

/** Call during a press: browsers let only a gesture start audio, or restart it after sleep. */
export function wakeChime(): void {
  if (!("AudioContext" in globalThis)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** The page's one audio context, for an activity with sounds of its own. Absent until it runs. */
export const runningAudio = () => (audio?.state === "running" ? audio : undefined);

/** Rises to `loudness` by the time `peak`, and dies away to `floor` by `end`. */
export function envelopeOf(
  audio: AudioContext,
  loudness: number,
  [start, peak, end]: readonly [number, number, number],
  floor = 0.0001,
): GainNode {
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(loudness, peak);
  envelope.gain.exponentialRampToValueAtTime(floor, end);
  return envelope;
}

/** Silent unless audio is running. A chime held until then would reward some other moment. */
export function chime(): void {
  if (audio?.state !== "running") return;
  for (const { pitch, after } of NOTES) {
    const start = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const envelope = envelopeOf(audio, LOUDNESS, [start, start + ATTACK_S, start + LENGTH_S]);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + LENGTH_S);
  }
}

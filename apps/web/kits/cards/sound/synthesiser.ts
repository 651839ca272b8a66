import { envelopeOf, runningAudio } from "@/shared/speech/chime";
import type { Note } from "./effects";

const ATTACK_S = 0.006;
const NOISE_S = 0.25;
/** Leaves room for several notes at once at full volume. */
const HEADROOM = 0.4;

let noise: AudioBuffer | undefined;

function noiseFor({ sampleRate }: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(sampleRate * NOISE_S) });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  return buffer;
}

function sourceOf(context: AudioContext, { voice, pitch, length }: Note, start: number) {
  if (voice === "swish") {
    noise ??= noiseFor(context);
    const source = new AudioBufferSourceNode(context, { buffer: noise });
    const band = new BiquadFilterNode(context, { type: "bandpass", frequency: pitch });
    return { source, output: source.connect(band) };
  }
  const source = new OscillatorNode(context, { type: "triangle", frequency: pitch });
  if (voice === "bell") {
    source.setPeriodicWave(new PeriodicWave(context, { imag: [0, 1, 0.22, 0.04, 0.07] }));
  } else {
    source.frequency.setValueAtTime(pitch, start);
    source.frequency.exponentialRampToValueAtTime(pitch * 0.75, start + length);
  }
  return { source, output: source };
}

/** Silent unless audio is running. A sound held until then would belong to some other moment. */
export function playNotes(notes: readonly Note[], volume: number): void {
  const audio = runningAudio();
  if (!audio || !(volume > 0)) return;
  // Squared, so that equal steps of a slider sound about equal.
  const level = HEADROOM * Math.min(volume, 1) ** 2;
  for (const note of notes) {
    const start = audio.currentTime + note.after;
    const { source, output } = sourceOf(audio, note, start);
    const times = [start, start + ATTACK_S, start + note.length] as const;
    const envelope = envelopeOf(audio, level * note.loudness, times, level / 1000);
    output.connect(envelope).connect(audio.destination);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(start + note.length);
  }
}

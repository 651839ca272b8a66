import type { Movement, MovementView } from "@playpath/game-core/movement";
import { useEffect } from "react";
import { useAccessProfile } from "@/shared/access/profile";
import { useOnChange } from "@/shared/browser/effects";
import { envelopeOf, runningAudio, wakeChime } from "@/shared/speech/chime";
import { watchGestures } from "@/shared/speech/speech";

/** In hertz. The scale is pentatonic, so sounds that overlap never clash. */
const [G3, C4, D4, E4, G4, A4] = [196, 261.63, 293.66, 329.63, 392, 440];
const [C5, D5, E5, G5, A5, C6, E6] = [523.25, 587.33, 659.26, 783.99, 880, 1046.5, 1318.51];

interface Voice {
  readonly wave: OscillatorType;
  readonly loudness: number;
  readonly attackS: number;
  readonly lengthS: number;
  /** From one note's start to the next. */
  readonly gapS: number;
  /** Each note slides in from this share of its pitch. */
  readonly slideFrom?: number;
}

const MALLET: Voice = { wave: "triangle", loudness: 0.2, attackS: 0.008, lengthS: 0.3, gapS: 0.09 };
const WHISTLE: Voice = {
  wave: "sine",
  loudness: 0.12,
  attackS: 0.07,
  lengthS: 0.45,
  gapS: 0.14,
  slideFrom: 0.84,
};
/** Quiet and brief, because the next cue starts at the same moment as a point. */
const GLINT: Voice = { wave: "sine", loudness: 0.05, attackS: 0.005, lengthS: 0.16, gapS: 0.04 };
const BELL: Voice = { wave: "sine", loudness: 0.14, attackS: 0.02, lengthS: 0.8, gapS: 0.16 };

type Tune = { voice: Voice; notes: readonly number[]; side?: number };

/** `side` runs from -1, the left, to 1. Left and right differ in tune too, for one speaker or one ear. */
const SOUNDS = {
  step_forward: { voice: MALLET, notes: [G4, C5, E5] },
  step_back: { voice: MALLET, notes: [G4, E4, C4] },
  step_left: { voice: MALLET, notes: [E4, D4, E4], side: -0.8 },
  step_right: { voice: MALLET, notes: [C5, D5, C5], side: 0.8 },
  head_up: { voice: WHISTLE, notes: [D5, A5] },
  head_down: { voice: WHISTLE, notes: [D5, G4] },
  head_left: { voice: WHISTLE, notes: [A4, A4], side: -0.8 },
  head_right: { voice: WHISTLE, notes: [G5, G5], side: 0.8 },
  reached: { voice: GLINT, notes: [G5] },
  point: { voice: GLINT, notes: [C6, E6] },
  countdown: { voice: BELL, notes: [A4] },
  tracking_lost: { voice: BELL, notes: [D4, G3] },
  round_over: { voice: BELL, notes: [C5, E5, G5, C6] },
} satisfies Record<string, Tune>;

type Sound = keyof typeof SOUNDS;

/** Silent until `wakeChime` has been called in a gesture: a late cue would send the player astray. */
function playSound(sound: Sound): void {
  const audio = runningAudio();
  if (!audio) return;
  const { voice, notes, side = 0 }: Tune = SOUNDS[sound];
  const output = new StereoPannerNode(audio, { pan: side });
  output.connect(audio.destination);

  for (const [index, pitch] of notes.entries()) {
    const start = audio.currentTime + index * voice.gapS;
    const [peak, end] = [start + voice.attackS, start + voice.lengthS];
    const tone = new OscillatorNode(audio, { type: voice.wave });
    tone.frequency.setValueAtTime(pitch * (voice.slideFrom ?? 1), start);
    tone.frequency.exponentialRampToValueAtTime(pitch, peak);
    const envelope = envelopeOf(audio, voice.loudness, [start, peak, end]);
    tone.connect(envelope).connect(output);
    tone.start(start);
    tone.stop(end);
    if (index === notes.length - 1) tone.onended = () => output.disconnect();
  }
}

/** Plays a sound as it appears, and again whenever `occasion` changes. */
export function useSound(sound: Sound | false, occasion?: number): void {
  const { muted } = useAccessProfile();
  useOnChange(`${sound} ${occasion}`, () => sound && !muted && playSound(sound));
}

export function soundOfCue(movement: Movement, out: boolean): Sound {
  if (out) return "reached";
  return movement.kind === "step" ? `step_${movement.direction}` : `head_${movement.direction}`;
}

export function useRoundSounds(
  { phase, cue, lost, assessment }: MovementView,
  points: number,
): void {
  const { muted, reinforcement } = useAccessProfile();
  // Cues are not rewards, so audio is woken whatever the reinforcement.
  useEffect(() => (muted ? undefined : watchGestures(wakeChime)), [muted]);

  useSound(cue !== null && !lost && soundOfCue(cue.movement, cue.out), cue?.number);
  useSound(points > 0 && reinforcement !== "plain" && !assessment && "point", points);
  useSound(lost && phase === "round" && "tracking_lost");
  useSound(phase === "rating_after" && "round_over");
}

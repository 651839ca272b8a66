/** A WAV file of one silent sample. */
const SILENCE =
  "data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAIlYAAESsAAACABAAZGF0YQIAAAAAAA==";

/** One element plays every recording, because an iPad's permission to sound belongs to it. */
let player: HTMLAudioElement | undefined;

export const isClipPlaying = () => !!player && !player.paused && !player.error;

export const stopClip = () => player?.pause();

export function playClip(address: string, onFailure: () => void): void {
  player ??= new Audio();
  player.src = address;
  // An abort is only the next words taking over.
  player.play().catch((error: Error) => error.name === "AbortError" || onFailure());
}

/** Call during a press. */
export function unlockClips(): void {
  if (!isClipPlaying() && "Audio" in globalThis) playClip(SILENCE, () => undefined);
}

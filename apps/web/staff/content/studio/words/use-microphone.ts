import { useEffect, useRef, useState } from "react";
import { LONGEST_CLIP_SECONDS } from "./clip";

export type MicrophoneProblem = "insecure" | "noMicrophone";

/** Leaves a second for the recorder to finish, so that a full-length clip is not too long. */
const LONGEST_MS = (LONGEST_CLIP_SECONDS - 1) * 1000;

export function useMicrophone(
  onClip: (clip: Blob) => void,
  onProblem: (problem: MicrophoneProblem) => void,
) {
  const [phase, setPhase] = useState<"idle" | "asking" | "recording">("idle");
  const recorder = useRef<MediaRecorder>(null);
  const isShown = useRef(false);
  const stop = () => recorder.current?.stop();
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
      recorder.current?.stop();
    };
  }, []);

  function record(stream: MediaStream): void {
    const current = new MediaRecorder(stream);
    const timer = setTimeout(stop, LONGEST_MS);
    current.ondataavailable = ({ data }) => isShown.current && onClip(data);
    current.onstop = () => {
      clearTimeout(timer);
      for (const track of stream.getTracks()) track.stop();
      setPhase("idle");
    };
    current.start();
    recorder.current = current;
    setPhase("recording");
    // The field may have closed while the browser was asking.
    if (!isShown.current) stop();
  }

  async function start(): Promise<void> {
    if (!navigator.mediaDevices) return onProblem("insecure");
    setPhase("asking");
    try {
      record(await navigator.mediaDevices.getUserMedia({ audio: true }));
    } catch {
      setPhase("idle");
      onProblem("noMicrophone");
    }
  }

  return { phase, start, stop };
}

import { useEffect } from "react";
import { useListener } from "@/shared/browser/effects";
import { useBackButton } from "@/shared/play/use-back-button";
import { keepAwake } from "@/shared/play/wake-lock";
import type { MatchScreenProps } from "./props";

/** Escape opens and closes the menu, Back and a hidden tab pause, and thinking keeps the screen on. */
export function usePausing({ view, send, online }: MatchScreenProps): void {
  useListener("window", "keydown", ({ key, repeat }) => {
    if (key === "Escape" && !repeat) send({ type: view.paused ? "resume" : "pause" });
  });
  useListener(
    "document",
    "visibilitychange",
    () => document.hidden && !online && send({ type: "pause" }),
  );

  useBackButton(() => send({ type: "pause" }));
  useEffect(() => (view.paused ? undefined : keepAwake()), [view.paused]);
}

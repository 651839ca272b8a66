import { useEffect, useEffectEvent } from "react";
import { useBackButton } from "@/shared/play/use-back-button";
import { keepAwake } from "@/shared/play/wake-lock";
import type { MatchScreenProps } from "./props";

/** Escape opens and closes the menu, Back and a hidden tab pause, and thinking keeps the screen on. */
export function usePausing(props: Pick<MatchScreenProps, "view" | "send" | "online">): void {
  const { view, send, online } = props;
  const onKey = useEffectEvent(({ key, repeat }: KeyboardEvent) => {
    if (key === "Escape" && !repeat) send({ type: view.paused ? "resume" : "pause" });
  });
  const onVisibility = useEffectEvent(() => document.hidden && !online && send({ type: "pause" }));
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", (event) => onKey(event), { signal });
    document.addEventListener("visibilitychange", () => onVisibility(), { signal });
    return () => listening.abort();
  }, []);

  useBackButton(() => send({ type: "pause" }));
  useEffect(() => (view.paused ? undefined : keepAwake()), [view.paused]);
}

import { useEffect, useEffectEvent } from "react";

// A game adds one entry to the history. Back leaves that entry, which is heard here and undone by
// going forward again. Adding it afresh would not do: Chrome skips an entry added without a gesture.

const games = new Set<() => void>();
let onTop = false;

const place = (): unknown => history.state?.game;

function onPopState(): void {
  const wentBack = onTop && place() === "beneath";
  onTop = place() === "top";
  if (!wentBack) return;
  // Once the game is over, its entry must not cost a second press.
  history.go(games.size > 0 ? 1 : -1);
  for (const pause of games) pause();
}

function addEntry(): void {
  addEventListener("popstate", onPopState);
  onTop = true;
  if (place() === "top") return;
  history.replaceState({ ...history.state, game: "beneath" }, "");
  history.pushState({ ...history.state, game: "top" }, "");
}

/** While `playing`, the browser's Back calls `onBack` instead of leaving the page. */
export function useBackButton(onBack: () => void, playing = true): void {
  const hear = useEffectEvent(onBack);
  useEffect(() => {
    // A preview shares its history with the staff page around it.
    if (!playing || window.parent !== window) return;
    const pause = () => hear();
    games.add(pause);
    addEntry();
    return () => void games.delete(pause);
  }, [playing]);
}

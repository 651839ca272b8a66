import { useEffect, useState } from "react";
import { nextChangeAt, restage, type Script, type Stage, tidy } from "./stage";

/** Restages during the render, so no press can fall between a new card and its being guarded. */
export function useStage(script: Script): Stage {
  const [stored, setStage] = useState(() => restage(null, script, performance.now()));
  const changed = JSON.stringify(script) !== JSON.stringify(stored.script);
  const stage = changed ? restage(stored, script, performance.now()) : stored;
  if (changed) setStage(stage);

  useEffect(() => {
    const at = nextChangeAt(stage);
    if (!Number.isFinite(at)) return;
    const tidyUp = () => setStage((latest) => tidy(latest, Math.max(at, performance.now())));
    const timer = setTimeout(tidyUp, at - performance.now());
    return () => clearTimeout(timer);
  }, [stage]);

  return stage;
}

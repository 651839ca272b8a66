import { useCallback, useState } from "react";

let supported: boolean | undefined;

function hasWebGl(): boolean {
  if (supported === undefined) {
    const context = document.createElement("canvas").getContext("webgl2");
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    supported = context !== null;
  }
  return supported;
}

/** Whether to draw in 3D. After a loss a scene stays flat, so that play does not flicker between the two. */
export function useWebGl(wanted: boolean) {
  const [lost, setLost] = useState(false);
  const giveUp = useCallback(() => setLost(true), []);
  return { available: wanted && !lost && hasWebGl(), giveUp };
}

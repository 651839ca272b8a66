import { useEffect, useState, useSyncExternalStore } from "react";
import { useClub } from "@/club/store";
import { createLocalMatch } from "./local-match";
import type { Save } from "./save-format";

export function useLocalMatch(save: Save) {
  const { addResult } = useClub();
  const [match] = useState(() => createLocalMatch(save, addResult));
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    match.open(document);
    addEventListener("pagehide", match.close, { signal });
    addEventListener("storage", match.checkHold, { signal });
    return () => {
      listening.abort();
      match.close();
    };
  }, [match]);
  const snapshot = useSyncExternalStore(match.listen, match.read);
  return { ...snapshot, listen: match.listen, send: match.send };
}

import { useEffect, useState } from "react";
import { savedMatchSummary } from "@/club/play/saved-match";

/** The match that can be resumed. The match screen saves as it closes, after this first renders. */
export function useWaitingMatch() {
  const [match, setMatch] = useState(savedMatchSummary);
  useEffect(() => {
    const look = () => setMatch(savedMatchSummary());
    look();
    addEventListener("storage", look);
    return () => removeEventListener("storage", look);
  }, []);
  return match;
}

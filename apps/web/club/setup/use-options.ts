import type { MatchOptions } from "@playpath/game-core/club";
import { useState } from "react";
import { useClub } from "@/club/store";

/** The player's defaults, with what they vary for this one match. */
export function useOptions() {
  const { matchOptions } = useClub();
  const [varied, setVaried] = useState<Partial<MatchOptions>>({});
  return {
    options: { ...matchOptions, ...varied },
    onChange: (changes: Partial<MatchOptions>) => setVaried({ ...varied, ...changes }),
  };
}

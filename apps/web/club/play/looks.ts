import type { MatchPlayer } from "@/kits/cards/match/props";

/** In seat order. Seats that sit side by side differ most in hue. */
export const LOOKS = [
  { colour: "sea", emblem: "sailboat" },
  { colour: "clay", emblem: "rocket" },
  { colour: "moss", emblem: "leaf" },
  { colour: "plum", emblem: "mountain" },
  { colour: "ochre", emblem: "sun" },
  { colour: "dusk", emblem: "moon" },
  { colour: "ink", emblem: "star" },
  { colour: "primary", emblem: "fish" },
] as const satisfies readonly Omit<MatchPlayer, "name">[];

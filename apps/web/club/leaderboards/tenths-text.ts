import { clockText } from "@/kits/cards/match/play-time";

/** Such as "3:07.4". */
export const tenthsText = (ms: number) => `${clockText(ms)}.${Math.floor(ms / 100) % 10}`;

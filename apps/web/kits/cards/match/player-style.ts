import type { CSSProperties } from "react";
import { cssColour } from "../board/face/marks";
import type { MatchPlayer } from "./props";

/** The style sheets read a player's colour from `--player`. */
export const playerStyle = (player: MatchPlayer | undefined) =>
  ({ "--player": player && cssColour(player.colour) }) as CSSProperties;

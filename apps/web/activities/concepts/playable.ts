import { concepts } from "@playpath/game-core/concepts";
import { listedLanguageGame } from "@/kits/language/playable";

export const listedConcepts = listedLanguageGame(concepts);

import { type Card, faceOf } from "@playpath/game-core/cards";
import { useStrings } from "@/shared/speech/strings";
import type english from "../../../../../content/locales/en/set.json";

export const useSetStrings = () => useStrings<keyof typeof english>();

/** Each of the 81 names is written out, since agreement differs from language to language. */
export function useCardName(): (card: Card) => string {
  const t = useSetStrings();
  return (card) => {
    const { number, colour, shading, shape } = faceOf(card);
    return t(`set.card.${number}.${colour}.${shading}.${shape}`);
  };
}

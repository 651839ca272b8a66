import type { Choice, Order } from "@playpath/game-core";
import { useTranslations } from "next-intl";

type Group = "orders" | "given" | "choices" | "lines";

/** Words for the keys that an activity's rules use. A key that has none is shown as it is. */
export function useLiveWording() {
  const t = useTranslations("live");
  const results = useTranslations("results");

  function word(group: Group, name: string, values: Record<string, Choice> = {}): string {
    const key = `${group}.${name}` as "orders.stop";
    return t.has(key) ? t(key, values) : name.replaceAll("_", " ");
  }
  function choice(one: Choice): string {
    const prompt = `promptLevel.${one}` as "promptLevel.gesture";
    if (typeof one === "number") return `${one}`;
    return results.has(prompt) ? results(prompt) : word("choices", one);
  }
  /** Cards are counted from 0 in the record. */
  function order({ name, chosen }: Order): string {
    const card = (one: Choice) =>
      name === "observe" && typeof one === "number" ? t("card", { number: one + 1 }) : choice(one);
    return word("given", name, { chosen: chosen.map(card).join(", ") });
  }
  return { word, choice, order };
}

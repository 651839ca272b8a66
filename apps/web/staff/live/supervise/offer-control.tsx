import type { CardPlace, Choice, Offer, Order } from "@playpath/game-core";
import { Button } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { CardGrid } from "@/shared/play/card-grid";
import { useLiveWording } from "../use-wording";

interface OfferControlProps {
  offer: Offer;
  open: boolean;
  /** Draws one of the cards that the learner has before them. */
  card: ((index: number) => ReactNode) | undefined;
  places: readonly CardPlace[];
  give(order: Order): void;
}

export function OfferControl({ offer, open, card, places, give }: OfferControlProps) {
  const t = useTranslations("live.controls");
  const wording = useLiveWording();
  const [picked, setPicked] = useState<Choice[]>([]);
  const { name, choices = [], picks = 1, current, forTrial } = offer;
  const label = wording.word("orders", name);

  if (choices.length === 0 || (current === undefined && !forTrial)) {
    return (
      <Button size="small" isDisabled={!open} onPress={() => give({ name, chosen: [...choices] })}>
        {label}
      </Button>
    );
  }

  function pick(choice: Choice): void {
    if (choice === current) return;
    const chosen = picked.includes(choice)
      ? picked.filter((one) => one !== choice)
      : [...picked, choice];
    setPicked(chosen.length < picks ? chosen : []);
    if (chosen.length === picks) give({ name, chosen });
  }

  const isCard = (choice: Choice) => card && forTrial && typeof choice === "number";
  function option(choice: Choice) {
    const on = choice === current || picked.includes(choice);
    const drawn = isCard(choice) && card?.(Number(choice));
    return (
      <Button
        key={choice}
        size="small"
        variant={on ? "primary" : "secondary"}
        {...((current !== undefined || picks > 1) && { "aria-pressed": on })}
        isDisabled={!open || !choices.includes(choice)}
        onPress={() => pick(choice)}
        className={drawn ? "relative p-1!" : "min-w-9"}
      >
        {drawn || wording.choice(choice)}
      </Button>
    );
  }

  const cards = choices.filter(isCard).map(Number);
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 font-semibold text-muted text-sm">
        {label}
        {picks > 1 && t("picks", { picks })}
      </legend>
      <div className="flex flex-wrap items-center gap-1.5">
        {cards.length > 0 && <CardGrid {...{ cards, places }}>{option}</CardGrid>}
        {choices.filter((choice) => !isCard(choice)).map(option)}
      </div>
    </fieldset>
  );
}

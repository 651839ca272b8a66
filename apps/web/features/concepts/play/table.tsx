import { type ConceptInput, REFUSED, type TrialView } from "@playpath/game-core/concepts";
import clsx from "clsx";
import { Hand } from "lucide-react";
import { useStrings } from "@/features/play/content/strings";
import { Action } from "@/features/play/screens/action";
import { arrange, GAP_PX } from "./arrangement";
import { Card } from "./card";
import type { Materials } from "./materials";
import { Picture } from "./picture";
import { useSize } from "./use-size";

interface TableProps {
  trial: TrialView;
  materials: Materials;
  send(input: ConceptInput): void;
}

/** The cards of one presentation, under its scene or reference picture. */
export function Table({ trial, materials: { text, picture }, send }: TableProps) {
  const t = useStrings();
  const [area, size] = useSize();
  const { presentation, scene, cards, feedback } = trial;
  const reference = trial.reference ?? trial.symbol;
  const { card, columns, aboveHeight, refusalBeside } = arrange({
    ...size,
    cards: cards.length,
    above: (scene && "scene") || (reference && "reference") || "nothing",
    refusal: trial.canRefuse,
  });
  const given = typeof feedback?.response === "number" ? cards[feedback.response] : undefined;

  return (
    <div ref={area} className="relative min-h-0 grow touch-none">
      <div className="absolute inset-0 flex flex-col items-center justify-center gap-6">
        {scene && (
          <div
            className="relative shrink-0"
            style={{ height: aboveHeight, width: 2 * aboveHeight }}
          >
            <Picture src={picture(scene)} assetKey={scene} className="size-full rounded-picture" />
            {given && (
              <Picture
                src={picture(given.assetKey)}
                alt={text(given.labelKey)}
                className="absolute end-[6%] bottom-[8%] h-[62%] animate-rise-in rounded-[20%] bg-card shadow-soft"
              />
            )}
          </div>
        )}
        {reference && (
          <div
            className="shrink-0 rounded-picture bg-line p-2"
            style={{ height: aboveHeight, width: aboveHeight }}
          >
            <Picture
              src={picture(reference)}
              alt={t("concepts.reference")}
              assetKey={reference}
              className="size-full rounded-[20px] bg-card"
            />
          </div>
        )}
        <div className={clsx("flex items-center gap-6", !refusalBeside && "flex-col")}>
          <fieldset
            aria-label={t("concepts.choices")}
            className="flex shrink-0 flex-wrap justify-center gap-6"
            style={{ width: columns * (card + GAP_PX) - GAP_PX }}
          >
            {cards.map(({ assetKey, labelKey }, index) => (
              <Card
                key={assetKey}
                {...{ trial, index, assetKey }}
                src={picture(assetKey)}
                label={text(labelKey)}
                size={card}
                onChoose={(mode) => send({ type: "select", presentation, index, mode })}
              />
            ))}
          </fieldset>
          {trial.canRefuse && (
            <Action
              icon={Hand}
              shape={refusalBeside ? "square" : "wide"}
              disabled={feedback !== null}
              aria-current={feedback?.response === REFUSED || undefined}
              onActivate={(mode) => send({ type: "refuse", presentation, mode })}
              style={refusalBeside ? { width: card, height: card } : undefined}
              className={clsx(
                "ring-primary aria-[current]:ring-8",
                refusalBeside && "*:size-2/5 *:stroke-[1.25] *:text-clay lg:text-lg",
              )}
            >
              {t("concepts.refuse")}
            </Action>
          )}
        </div>
      </div>
    </div>
  );
}

import { type ConceptInput, REFUSED, type TrialView } from "@playpath/game-core/concepts";
import clsx from "clsx";
import { Hand } from "lucide-react";
import { useAccessProfile } from "@/features/access/profile";
import { useStrings } from "@/features/play/content/strings";
import { Action } from "@/features/play/screens/action";
import { arrange, GAP_PX, leastHeight, refusalBeside } from "./arrangement";
import { Card } from "./card";
import type { Materials } from "./materials";
import { Picture } from "./picture";
import { useSize } from "./use-size";

interface TableProps {
  trial: TrialView;
  materials: Materials;
  /** Whether "no, thank you" stands with the cards. */
  refusal: boolean;
  send(input: ConceptInput): void;
}

/** The cards of one presentation, under its scene or reference picture. */
export function Table({ trial, materials: { text, picture }, refusal, send }: TableProps) {
  const t = useStrings();
  const { largeCards, textScale } = useAccessProfile();
  const [area, size] = useSize();
  const { presentation, scene, cards, feedback } = trial;
  const reference = trial.reference ?? trial.symbol;
  const table = {
    ...size,
    cards: cards.length,
    above: (scene && "scene") || (reference && "reference") || "nothing",
    refusal,
    large: largeCards,
  } as const;
  const { card, columns, aboveHeight } = arrange(table);
  const beside = refusalBeside(table);
  const least = leastHeight(table);
  const given = typeof feedback?.response === "number" ? cards[feedback.response] : undefined;

  return (
    // A sliding touch still chooses, unless the stage is so full that it has to scroll.
    <div
      ref={area}
      className={clsx("relative grow", size.height > least && "touch-none")}
      style={{ minHeight: least }}
    >
      <div className="absolute inset-0 flex flex-col items-center justify-center gap-6">
        {scene && (
          <div
            className="relative shrink-0"
            style={{ height: aboveHeight, width: 2 * aboveHeight }}
          >
            <Picture
              src={picture(scene)}
              assetKey={scene}
              className="size-full rounded-picture object-cover"
            />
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
            className="shrink-0 rounded-picture bg-line p-2 high-contrast:bg-ink"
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
        <div className={clsx("flex max-w-full items-center gap-6", !beside && "flex-col")}>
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
          {refusal && (
            <Action
              icon={Hand}
              scanFirst
              shape={beside ? "square" : "wide"}
              disabled={feedback !== null}
              aria-current={feedback?.response === REFUSED || undefined}
              onActivate={(mode) => send({ type: "refuse", presentation, mode })}
              style={
                beside
                  ? {
                      width: textScale > 100 ? "auto" : card,
                      minWidth: "min-content",
                      minHeight: card,
                    }
                  : undefined
              }
              className={clsx(
                "ring-primary aria-[current]:ring-8",
                beside
                  ? "not-enlarged:*:size-2/5 *:stroke-[1.25] *:text-clay lg:not-enlarged:text-lg"
                  : "enlarged:text-lg",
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

import { type ConceptInput, REFUSED, type TrialView } from "@playpath/game-core/language";
import clsx from "clsx";
import { Hand } from "lucide-react";
import { Action } from "@/shared/play/action";
import { useStrings } from "@/shared/speech/strings";
import type { Arrangement } from "./arrangement";
import { Card } from "./card";
import type { Materials } from "./materials";
import { Picture } from "./picture";

interface TableProps {
  trial: TrialView;
  materials: Materials;
  arrangement: Arrangement;
  send(input: ConceptInput): void;
}

/** The cards of one presentation, with its scene or reference picture. */
export function Table({ trial, materials: { text, picture }, arrangement, send }: TableProps) {
  const t = useStrings();
  const { presentation, scene, cards, feedback } = trial;
  const reference = trial.reference ?? trial.symbol;
  const { card, cardsWidth, refusal, picture: shown, pictureBeside } = arrangement;
  const given = typeof feedback?.response === "number" ? cards[feedback.response] : undefined;

  return (
    <div className={clsx("flex shrink-0 items-center gap-apart", !pictureBeside && "flex-col")}>
      {scene && (
        <div className="relative shrink-0" style={shown}>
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
          className={clsx(
            "shrink-0 rounded-picture bg-line-strong/60 p-2 high-contrast:bg-ink tight:p-1.5",
            pictureBeside && "me-apart",
          )}
          style={shown}
        >
          <Picture
            src={picture(reference)}
            alt={t("concepts.reference")}
            assetKey={reference}
            className="size-full rounded-[20px] bg-card tight:rounded-base"
          />
        </div>
      )}
      <div
        className="flex shrink-0 flex-wrap justify-center gap-apart"
        style={{ width: cardsWidth }}
      >
        <fieldset aria-label={t("concepts.choices")} className="contents">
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
            shape="fitted"
            disabled={feedback !== null}
            aria-current={feedback?.response === REFUSED || undefined}
            onActivate={(mode) => send({ type: "refuse", presentation, mode })}
            style={refusal}
            className={clsx(
              "ring-primary aria-[current]:ring-8 tight:aria-[current]:ring-4 [&_svg]:text-clay",
              refusal.width > refusal.height
                ? "*:flex-row *:gap-2 *:text-xl/tight"
                : "lg:*:text-lg/tight [&_svg]:size-[36%] [&_svg]:stroke-[1.4]",
            )}
          >
            {t("concepts.refuse")}
          </Action>
        )}
      </div>
    </div>
  );
}

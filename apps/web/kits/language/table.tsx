import { guaranteed } from "@playpath/game-core";
import { type ConceptInput, REFUSED, type TrialView } from "@playpath/game-core/language";
import clsx from "clsx";
import { Hand, HandHelping } from "lucide-react";
import { useState } from "react";
import { Action } from "@/shared/access/action";
import { Control } from "@/shared/access/control";
import { useAccessProfile } from "@/shared/access/profile";
import { Board, type BoardKey, type BoardLayout, type OwnPages } from "@/shared/play/board";
import { useStrings } from "@/shared/speech/strings";
import type { Arrangement } from "./arrangement";
import { type Materials, Picture } from "./materials";
import { affirms, useAid } from "./narration";

/** Solid, unlike an icon, so that it reads over any picture. */
function PointingHand({ className }: { className: string }) {
  return (
    <svg
      viewBox="0 0 48 48"
      aria-hidden="true"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      className={className}
    >
      <path
        d="M17 28V6a3.5 3.5 0 0 1 7 0v13a3 3 0 0 1 6 1a3 3 0 0 1 6 2a3 3 0 0 1 6 2v9c0 8-5 13-13 13h-2c-5 0-8-2-11-6l-8-11a3.4 3.4 0 0 1 5-4.5z"
        className="fill-card stroke-ink"
      />
      <path d="M24 19v6m6-5v6m6-4v5M17 28v3" className="fill-none stroke-ink" />
    </svg>
  );
}

/**
 * Each prompt adds to the one below it: a glow, then a pointing hand, then the other cards fading,
 * and at last the card's name. A verbal cue marks no card.
 */
function lookOf({ cue, feedback }: TrialView, index: number, pressed: boolean) {
  if (feedback) {
    return { chosen: feedback.response === index, affirmed: affirms(feedback) };
  }
  // A press shows at once. Whether it was right waits until the answer is saved.
  if (pressed) return { chosen: true };
  if (!cue || cue.index === null) return {};
  const cued = cue.index === index;
  return {
    cued,
    pointed: cued && cue.prompt !== "visual_cue",
    named: cued && cue.prompt === "full_model",
    fading: !cued && cue.prompt === "partial_model",
    faded: !cued && cue.prompt === "full_model",
  };
}

const GLOW = "shadow-[0_0_36px_10px] shadow-primary/35 ring-primary";

interface TrialProps {
  trial: TrialView;
  materials: Materials;
  send(input: ConceptInput): void;
}

function Card({
  trial,
  materials,
  send,
  index,
  size,
}: TrialProps & Record<"index" | "size", number>) {
  const { assetKey, labelKey } = guaranteed(trial.cards[index], "a card");
  const label = materials.text(labelKey);
  const t = useStrings();
  const calm = useAccessProfile().reinforcement === "calm";
  const [pressed, setPressed] = useState(false);
  const look = lookOf(trial, index, pressed);
  return (
    <Control
      scanFirst
      aria-label={label}
      aria-description={look.cued ? t("concepts.cued") : undefined}
      aria-current={look.chosen || undefined}
      data-choice={index}
      data-asset={assetKey}
      data-cue={look.cued ? trial.cue?.prompt : undefined}
      disabled={trial.feedback !== null}
      onActivate={(mode) => {
        setPressed(true);
        send({ type: "select", presentation: trial.presentation, index, mode });
      }}
      style={{ inlineSize: size, blockSize: size }}
      className={clsx(
        "relative shrink-0 cursor-pointer rounded-picture bg-card transition-opacity duration-300",
        "aria-disabled:cursor-default",
        look.fading && "opacity-50",
        look.faded && "opacity-20",
      )}
    >
      <Picture
        src={materials.picture(assetKey)}
        className="size-full rounded-picture shadow-soft"
      />
      <span
        className={clsx(
          "absolute inset-0 rounded-picture",
          look.chosen && "inset-ring-4 inset-ring-card ring-8 tight:ring-5",
          look.chosen && (look.affirmed && calm ? GLOW : "ring-line-strong"),
          look.cued && "inset-ring-4 inset-ring-attention ring-10 ring-starlight tight:ring-6",
          !look.chosen && !look.cued && "border high-contrast:border-4",
        )}
      />
      {look.named && (
        <span className="absolute inset-x-0 -top-4 mx-auto w-fit min-w-min rounded-full bg-ink px-4 py-1 font-bold text-card text-lg tight:-top-1 tight:px-2 tight:py-0 tight:text-[1rem]/snug">
          {label}
        </span>
      )}
      {look.pointed && (
        <PointingHand className="absolute inset-x-0 -bottom-5 mx-auto size-[max(30%,3rem)] animate-rise-in tight:-bottom-2 tight:size-[max(30%,2rem)]" />
      )}
    </Control>
  );
}

interface TableProps extends TrialProps {
  arrangement: Arrangement;
}

/** The cards of one presentation, with its scene or reference picture. */
export function Table({ trial, materials, arrangement, send }: TableProps) {
  const { text, picture } = materials;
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
          {cards.map(({ assetKey }, index) => (
            <Card key={assetKey} {...{ trial, materials, send, index }} size={card} />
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

interface TrialBoardProps extends TrialProps {
  own: OwnPages | null;
  layout: BoardLayout;
}

/** A trial's words. Their order is fixed by concept, so it says nothing of where the cards lie. */
export function TrialBoard({ trial, materials, own, layout, send }: TrialBoardProps) {
  const { text, picture } = materials;
  const t = useStrings();
  const { presentation, feedback, cue } = trial;
  const answered = feedback !== null;
  const words = trial.cards
    .map(
      ({ labelKey, symbol }, index): BoardKey => ({
        id: labelKey,
        word: text(labelKey),
        symbol: <Picture src={picture(symbol)} className="rounded-md" />,
        disabled: answered,
        chosen: feedback?.response === index,
        cued: !answered && cue?.index === index,
        onChoose: () => send({ type: "select", presentation, index, mode: "aac" }),
      }),
    )
    .sort((a, b) => (a.id < b.id ? -1 : 1));

  useAid("ownBoard", own !== null, trial, send);
  const core: BoardKey[] = [];
  if (trial.canRefuse) {
    core.push({
      id: "refuse",
      core: true,
      word: t("concepts.refuse"),
      symbol: <Hand strokeWidth={1.5} />,
      disabled: answered,
      chosen: feedback?.response === REFUSED,
      onChoose: () => send({ type: "refuse", presentation, mode: "aac" }),
    });
  }
  if (trial.hasPrompts) {
    core.push({
      id: "help",
      core: true,
      word: t("board.help"),
      symbol: <HandHelping strokeWidth={1.5} />,
      disabled: !trial.canHint,
      onChoose: () => send({ type: "hint", presentation }),
    });
  }
  return own ? own.draw(words, core, layout) : <Board keys={[...words, ...core]} layout={layout} />;
}

import { type Attribute, type Card, faceOf } from "@playpath/game-core/cards";
import { Badge, Disclosure, type Tone } from "@playpath/ui";
import clsx from "clsx";
import {
  Check,
  HandHelping,
  Lightbulb,
  type LucideIcon,
  Monitor,
  RotateCcw,
  X,
} from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CardFace } from "@/kits/cards/board/card-face";
import { TakenBack } from "@/shared/results/play-session";
import { useBroken } from "../facts";

const LOOKS = {
  independent: { tone: "success", icon: Check },
  hinted: { tone: "info", icon: Lightbulb },
  prompted: { tone: "info", icon: HandHelping },
  right_on_retry: { tone: "info", icon: RotateCcw },
  wrong: { tone: "attention", icon: X },
  taken: { tone: "neutral", icon: Monitor },
} as const satisfies Record<string, { tone: Tone; icon: LucideIcon }>;

interface ClaimRowProps {
  /** Places the claim in its round. */
  children: ReactNode;
  /** The grid's columns, where there is room for them. */
  className: string;
  outcome: keyof typeof LOOKS;
  /** In place of the outcome's own name. */
  label?: string | undefined;
  takenBack?: boolean;
  broken: readonly Attribute[];
  details: string;
  /** The claim's first cards, which the learner did not have to find. */
  given?: readonly Card[];
  found: readonly Card[];
  dealt: readonly Card[];
  slots: readonly number[];
}

/** One claim, made alone or in a group. Cards may repeat, so they are known by their places. */
export function ClaimRow(props: ClaimRowProps) {
  const t = useTranslations("setClaims");
  const { outcome, label = t(`outcome.${outcome}`), given = [], found, dealt, slots } = props;
  const attributes = useBroken()(props);
  const face = (card: Card) => ({ card, label: t("card", faceOf(card)) });
  return (
    <li
      className={clsx("grid gap-x-6 gap-y-2 border-t px-4 py-3 text-sm sm:px-6", props.className)}
    >
      {props.children}
      <div className="grid max-w-68 grid-cols-3 content-start gap-1.5">
        {[...given, ...found].map((card, place) => (
          <div key={place} className="text-center text-muted text-xs">
            <CardFace {...face(card)} className="w-full" />
            {place < given.length && t("givenMark")}
          </div>
        ))}
      </div>
      <div className="min-w-0 space-y-1">
        <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
          {props.takenBack ? (
            <TakenBack outcome={label} />
          ) : (
            <Badge {...LOOKS[outcome]}>{label}</Badge>
          )}
          {attributes && <strong>{t("broke", { attributes })}</strong>}
        </p>
        <p className="text-muted tabular-nums">{props.details}</p>
        <Disclosure title={t("dealt", { count: dealt.length })}>
          <div className="flex flex-wrap gap-1.5">
            {dealt.map((card, place) => (
              <CardFace
                key={place}
                {...face(card)}
                className={clsx(
                  "w-18 rounded-md border-3",
                  slots.includes(place) ? "border-ink" : "border-transparent",
                )}
              />
            ))}
          </div>
        </Disclosure>
      </div>
    </li>
  );
}

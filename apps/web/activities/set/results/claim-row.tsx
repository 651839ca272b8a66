import { type Card, faceOf } from "@playpath/game-core/cards";
import { type ClaimEvent, outcomeOfClaim } from "@playpath/game-core/set";
import { Badge, Disclosure, type Tone } from "@playpath/ui";
import clsx from "clsx";
import {
  Check,
  HandHelping,
  Lightbulb,
  type LucideIcon,
  Monitor,
  RotateCcw,
  Undo2,
  X,
} from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { CardFace } from "@/kits/cards/board/card-face";

const LOOKS = {
  independent: { tone: "success", icon: Check },
  hinted: { tone: "info", icon: Lightbulb },
  prompted: { tone: "info", icon: HandHelping },
  right_on_retry: { tone: "info", icon: RotateCcw },
  wrong: { tone: "attention", icon: X },
  taken: { tone: "neutral", icon: Monitor },
} as const satisfies Record<string, { tone: Tone; icon: LucideIcon }>;

/** Cards may repeat, so they are known by their places. */
const inPlaces = (cards: readonly Card[]) => cards.map((card, place) => ({ card, place }));

export function ClaimRow({ claim }: { claim: ClaimEvent & { takenBack: boolean } }) {
  const t = useTranslations("setClaims");
  const attributes = useTranslations("setResults.attribute");
  const results = useTranslations("results");
  const trials = useTranslations("trials");
  const format = useFormatter();
  const { board, attempt, rung, given, cards, slots, broken, hints, prompt, latencyMs, mode } =
    claim.payload;
  const outcome = outcomeOfClaim(claim);
  const claimed = [...given, ...slots.flatMap((slot) => cards[slot] ?? [])];

  return (
    <li className="grid @2xl:grid-cols-[8rem_17rem_1fr] gap-x-6 gap-y-2 border-t px-4 py-3 text-sm sm:px-6">
      <p>
        <strong className="@2xl:block text-base">{t("board", { board })}</strong>{" "}
        <span className="text-muted">{t("attempt", { rung, attempt })}</span>
      </p>
      <div className="grid max-w-68 grid-cols-3 content-start gap-1.5">
        {inPlaces(claimed).map(({ card, place }) => (
          <div key={place} className="text-center text-muted text-xs">
            <CardFace card={card} label={t("card", faceOf(card))} className="w-full" />
            {place < given.length && t("givenMark")}
          </div>
        ))}
      </div>
      <div className="min-w-0 space-y-1">
        <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
          {claim.takenBack ? (
            <>
              <s className="text-muted">{t(`outcome.${outcome}`)}</s>
              <Badge icon={Undo2}>{trials("corrected")}</Badge>
            </>
          ) : (
            <Badge {...LOOKS[outcome]}>{t(`outcome.${outcome}`)}</Badge>
          )}
          {broken.length > 0 && (
            <strong>
              {t("broke", { attributes: format.list(broken.map((name) => attributes(name))) })}
            </strong>
          )}
        </p>
        <p className="text-muted tabular-nums">
          {[
            t("seconds", { seconds: Math.round(latencyMs / 100) / 10 }),
            t("hints", { count: hints }),
            ...(prompt ? [results(`promptLevel.${prompt}`)] : []),
            results(`mode.${mode}`),
          ].join(" · ")}
        </p>
        <Dealt cards={cards} slots={slots} />
      </div>
    </li>
  );
}

/** The board as it was dealt, with the claimed slots marked. */
export function Dealt({ cards, slots }: { cards: readonly Card[]; slots: readonly number[] }) {
  const t = useTranslations("setClaims");
  return (
    <Disclosure title={t("dealt", { count: cards.length })}>
      <div className="flex flex-wrap gap-1.5">
        {inPlaces(cards).map(({ card, place }) => (
          <CardFace
            key={place}
            card={card}
            label={t("card", faceOf(card))}
            className={clsx(
              "w-18 rounded-md border-3",
              slots.includes(place) ? "border-ink" : "border-transparent",
            )}
          />
        ))}
      </div>
    </Disclosure>
  );
}

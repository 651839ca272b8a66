import { type Cosmetic, type Stage, setupFor } from "@playpath/game-core/club";
import clsx from "clsx";
import { Star } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useClub } from "@/club/store/club";
import { BackSwatch, TableSwatch } from "@/kits/cards/board/looks";
import { clockText } from "@/kits/cards/match/play-time";

/** A stage as this player will meet it, since their pace stretches its clock. */
export function useStage({ number, goal, opponents }: Stage) {
  const t = useTranslations("club");
  const format = useFormatter();
  const mode = { kind: "campaign", stage: number } as const;
  const { rules } = setupFor(mode, useClub().matchOptions, 0);
  const values = {
    count: rules.targetScore ?? 0,
    time: clockText(rules.timeLimitMs ?? 0),
    rivals: format.list(opponents.map((tier) => t(`setup.tier.${tier}`))),
  };
  const kind = goal === "outscore" && rules.timeLimitMs ? "outscore_in_time" : goal;
  return { mode, rules, goal: t(`campaign.goal.${kind}`, values) };
}

const SWATCH = "w-14 shrink-0 border border-card-edge";

/** What clearing this stage unlocks, if anything. */
export function Prize({ stage }: { stage: number }) {
  const t = useTranslations("club");
  const { cardBacks, tables } = useClub().record;
  const isHere = ({ unlock }: Cosmetic<string>) =>
    unlock?.feat === "stages" && unlock.count === stage;
  const [back, table] = [cardBacks.find(isHere), tables.find(isHere)];
  return (
    <>
      {back && (
        <p className="flex items-center gap-2.5 leading-tight">
          <BackSwatch back={back.key} className={SWATCH} />
          {t("campaign.unlocksBack", { stage, name: t(`store.back.${back.key}`) })}
        </p>
      )}
      {table && (
        <p className="flex items-center gap-2.5 leading-tight">
          <TableSwatch table={table.key} className={SWATCH} />
          {t("campaign.unlocksTable", { stage, name: t(`store.table.${table.key}`) })}
        </p>
      )}
    </>
  );
}

const STARS_A_STAGE = 3;

export function Stars({ count }: { count: number }) {
  const t = useTranslations("club.campaign");
  return (
    <span role="img" aria-label={t("stars", { count, of: STARS_A_STAGE })} className="inline-flex">
      {[1, 2, 3].map((star) => (
        <Star
          key={star}
          size={20}
          className={clsx(star <= count ? "fill-starlight text-space-gold" : "opacity-45")}
        />
      ))}
    </span>
  );
}

const TONES = {
  cleared: "bg-paper text-primary-strong",
  next: "bg-starlight text-ink",
  locked: "bg-table-shade text-card/80",
  emblem: "bg-primary text-card",
};

interface ChipProps {
  tone: keyof typeof TONES;
  className: string;
  children: ReactNode;
}

/** A games counter with a milled edge. It is a picture, so its lettering ignores the text size. */
export function Chip({ tone, className, children }: ChipProps) {
  return (
    <span
      aria-hidden
      className={clsx(
        "relative grid aspect-square shrink-0 place-items-center rounded-full font-extrabold text-[24px]",
        TONES[tone],
        className,
      )}
    >
      <svg
        aria-hidden
        viewBox="-50 -50 100 100"
        className="absolute inset-0 fill-none stroke-current"
      >
        <circle r={45} strokeWidth={10} pathLength={16} strokeDasharray="0.7 1.3" opacity={0.55} />
        <circle r={34} strokeWidth={1.5} opacity={0.55} />
      </svg>
      {children}
    </span>
  );
}

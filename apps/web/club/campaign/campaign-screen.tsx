import { LOCK_OUT_MS } from "@playpath/game-core/cards";
import { CAMPAIGN, type Cosmetic, type Stage, setupFor, stageAt } from "@playpath/game-core/club";
import clsx from "clsx";
import { Crown, Lock, Play, Star } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ClubLink, PRESSABLE, useScanGroup } from "@/club/frame/controls";
import { Figures, Meter } from "@/club/frame/figures";
import { ClubPage } from "@/club/frame/page";
import { Tile } from "@/club/frame/tile";
import { CLUB_PATHS, openPage, stagePath } from "@/club/paths";
import { PaceChoice, SetupLayout, StartButton } from "@/club/setup/setup-layout";
import { useClub } from "@/club/store/club";
import { BackSwatch, TableSwatch } from "@/kits/cards/board/looks";
import { clockText } from "@/kits/cards/match/play-time";
import { Control } from "@/shared/access/control";
import type { ScanGroup } from "@/shared/access/scan/group-scanner";

/** A stage as this player will meet it, since their pace stretches its clock. */
function useStage({ number, goal, opponents }: Stage) {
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
function Prize({ stage }: { stage: number }) {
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
function Chip({ tone, className, children }: ChipProps) {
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

const ROOMS = ["parlour", "library", "conservatory", "highTable"] as const;
const STAGES_A_ROOM = Math.ceil(CAMPAIGN.length / ROOMS.length);

function Stop({ stage, scanGroup }: { stage: Stage; scanGroup: ScanGroup }) {
  const t = useTranslations("club.campaign");
  const { cleared, nextStage, stars } = useClub().record.campaign;
  const { goal } = useStage(stage);
  const { number } = stage;
  const state = number <= cleared ? "cleared" : number === nextStage ? "next" : "locked";
  return (
    <li className="relative grid">
      <span
        className={clsx(
          "absolute inset-x-0 top-9 border-t-4",
          state === "locked" ? "border-card/30 border-dotted" : "border-space-gold",
        )}
      />
      <Control
        scanGroup={scanGroup}
        disabled={state === "locked"}
        aria-current={state === "next" ? "step" : undefined}
        onActivate={() => openPage(stagePath(number))}
        className={clsx(
          PRESSABLE,
          "relative flex flex-col items-center gap-0.5 border-transparent p-1 text-sm leading-tight",
          "not-aria-disabled:hover:bg-card/10",
        )}
      >
        <span className="sr-only">{t(`stop.${state}`, { stage: number })} </span>
        <Chip tone={state} className={clsx("w-16", state === "next" && "ring-4 ring-starlight/40")}>
          {number}
        </Chip>
        {state === "locked" ? (
          <Lock aria-hidden size={16} className="my-0.5" />
        ) : (
          <Stars count={stars[number - 1] ?? 0} />
        )}{" "}
        {goal}
      </Control>
    </li>
  );
}

function CampaignRoom({ name, stages }: { name: string; stages: readonly Stage[] }) {
  const scanGroup = useScanGroup(name);
  return (
    <section className="grid items-center gap-x-4 gap-y-3 rounded-base border border-card/20 bg-table-shade/35 p-3 lg:grid-cols-[13em_minmax(0,1fr)] lg:ps-5">
      <div className="flex flex-col gap-2 text-sm">
        <h2 className="font-extrabold text-starlight text-xl">{name}</h2>
        {stages.map(({ number }) => (
          <Prize key={number} stage={number} />
        ))}
      </div>
      <ol className="grid grid-cols-[repeat(auto-fit,minmax(6.5em,1fr))] gap-y-2">
        {stages.map((stage) => (
          <Stop key={stage.number} stage={stage} scanGroup={scanGroup} />
        ))}
      </ol>
    </section>
  );
}

export function CampaignScreen() {
  const t = useTranslations("club.campaign");
  const { cleared, totalStars, nextStage } = useClub().record.campaign;
  return (
    <ClubPage
      reading
      title={t("title")}
      lead={t("progress", { cleared, of: CAMPAIGN.length, stars: totalStars })}
      aside={
        nextStage && (
          <ClubLink
            scanFirst
            to={stagePath(nextStage)}
            tone="brass"
            icon={Play}
            className="max-sm:grow"
          >
            {t("next", { stage: nextStage })}
          </ClubLink>
        )
      }
    >
      <div className="flex flex-col gap-3">
        {ROOMS.map((room, index) => (
          <CampaignRoom
            key={room}
            name={t(`room.${room}`)}
            stages={CAMPAIGN.slice(index * STAGES_A_ROOM, (index + 1) * STAGES_A_ROOM)}
          />
        ))}
      </div>
    </ClubPage>
  );
}

export function CampaignTile() {
  const t = useTranslations("club.campaign");
  const { cleared, totalStars, nextStage } = useClub().record.campaign;
  const art = (
    <Chip tone="emblem" className="w-5/6">
      {nextStage ?? <Crown />}
    </Chip>
  );
  return (
    <Tile to={CLUB_PATHS.campaign} title={t("title")} art={art}>
      <span className="mb-1">
        {t("progress", { cleared, of: CAMPAIGN.length, stars: totalStars })}
      </span>
      <Meter value={cleared} of={CAMPAIGN.length} />
    </Tile>
  );
}

const STAR_FEATS = ["goal", "noHints", "noWrongClaims"] as const;

export function StageScreen({ number }: { number: number }) {
  const t = useTranslations("club.campaign");
  const setup = useTranslations("club.setup");
  const { record, matchOptions } = useClub();
  const stage = stageAt(number);
  const { mode, rules, goal } = useStage(stage);
  const { cleared, stars } = record.campaign;
  const action =
    number <= cleared + 1 ? (
      <StartButton mode={mode} options={matchOptions} />
    ) : (
      <p className="flex items-center gap-3 rounded-base bg-table-shade/60 p-4 font-bold text-lg">
        <Lock aria-hidden className="shrink-0" />
        {t("locked", { stage: number - 1 })}
      </p>
    );
  const penalty = setup(`penalty.${rules.penalty}`, { seconds: LOCK_OUT_MS / 1_000 });
  const hints =
    rules.hintLimit === null ? t("anyHints") : t("hintCount", { count: rules.hintLimit });
  return (
    <ClubPage title={setup("named.campaign", { stage: number })} back={CLUB_PATHS.campaign}>
      <SetupLayout boardSize={rules.boardSize} action={action}>
        <div className="flex flex-wrap items-center justify-between gap-2">
          <h2 className="font-extrabold text-2xl">{goal}</h2>
          <Stars count={stars[number - 1] ?? 0} />
        </div>
        {rules.fixedAttribute && <p>{t("fixed", { attribute: rules.fixedAttribute })}</p>}
        <Figures
          figures={[
            {
              label: setup("boardSize.label"),
              value: setup("boardSize.cards", { count: rules.boardSize }),
            },
            { label: t("hints"), value: hints },
            { label: setup("penalty.label"), value: penalty },
          ]}
        />
        <ul className="flex flex-col gap-1">
          {STAR_FEATS.map((feat) => (
            <li key={feat} className="flex items-center gap-2">
              <Star aria-hidden size={20} className="shrink-0 fill-starlight text-space-gold" />
              {t(`star.${feat}`)}
            </li>
          ))}
        </ul>
        <Prize stage={number} />
        {stage.goal !== "collect" && <PaceChoice of="stage" />}
      </SetupLayout>
    </ClubPage>
  );
}

import { LOCK_OUT_MS } from "@playpath/game-core/cards";
import { CAMPAIGN, type Stage, stageAt } from "@playpath/game-core/club";
import clsx from "clsx";
import { Crown, Lock, Play, Star } from "lucide-react";
import { useTranslations } from "next-intl";
import { ClubLink, PRESSABLE } from "@/club/frame/button";
import { useScanGroup } from "@/club/frame/choice";
import { Figures, Meter } from "@/club/frame/figures";
import { ClubPage } from "@/club/frame/page";
import { Tile } from "@/club/frame/tile";
import { CLUB_PATHS, openPage, stagePath } from "@/club/paths";
import { PaceChoice } from "@/club/setup/rule-choices";
import { SetupLayout, StartButton } from "@/club/setup/setup-layout";
import { useClub } from "@/club/store/club";
import { Control } from "@/shared/access/control";
import type { ScanGroup } from "@/shared/access/scan/group-scanner";
import { Chip, Prize, Stars, useStage } from "./stages";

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

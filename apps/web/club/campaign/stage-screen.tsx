import { LOCK_OUT_MS } from "@playpath/game-core/cards";
import { stageAt } from "@playpath/game-core/club";
import { Lock, Star } from "lucide-react";
import { useTranslations } from "next-intl";
import { Figures } from "@/club/frame/figures";
import { ClubPage } from "@/club/frame/page";
import { CLUB_PATHS } from "@/club/paths";
import { PaceChoice } from "@/club/setup/rule-choices";
import { SetupLayout, StartButton } from "@/club/setup/setup-layout";
import { useClub } from "@/club/store/club";
import { Prize, Stars, useStage } from "./stages";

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

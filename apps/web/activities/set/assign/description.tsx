import { MINUTE_MS } from "@playpath/game-core";
import { LOCK_OUT_MS, type Opponent, type Penalty } from "@playpath/game-core/cards";
import { LADDER, rungAt, type SetSettings } from "@playpath/game-core/set";
import { useTranslations } from "next-intl";
import { CoverArt } from "@/kits/cards/board/cover-art";
import type { AssignmentDescription } from "@/shared/staff-activity";

/** SET's settings in words, the same wherever staff meet them. */
export function useSettingWords() {
  const t = useTranslations("assignSet");
  return {
    task: (rung: number) => t(`task.${rungAt(rung).task}`),
    demand: (rung: number) => t("demand", { ...rungAt(rung) }),
    opponent: ({ tier, pace }: Opponent) => t("opponent", { tier: t(`tier.${tier}`), pace }),
    penalty: (penalty: Penalty) => t(`penalty.${penalty}`, { seconds: LOCK_OUT_MS / 1000 }),
    timeLimit: (ms: number) => t("time.limit", { minutes: ms / MINUTE_MS }),
  };
}

export function useSetDescription(stored: object): AssignmentDescription {
  const t = useTranslations("assignSet");
  const words = useSettingWords();
  const settings = stored as SetSettings;
  const { adapts, highestRung, sets, hints, opponent, pace, penalty, timeLimitMs } = settings;
  return {
    title: t("title"),
    subject: t("subject", { adapts: `${adapts}`, highest: highestRung }),
    facts: [
      t("boards", { count: sets }),
      t(`hints.${hints}`),
      opponent === null ? [] : words.opponent({ tier: opponent, pace }),
      penalty === "none" ? [] : words.penalty(penalty),
      timeLimitMs === null ? [] : words.timeLimit(timeLimitMs),
    ].flat(),
    levels: LADDER.slice(0, highestRung).map(
      (_, index) => `${words.task(index + 1)} · ${words.demand(index + 1)}`,
    ),
  };
}

export function SetThumbnail({ settings }: { settings: object }) {
  return (
    <div className="h-14 w-20 overflow-hidden rounded-base sm:w-24">
      <CoverArt appearance={(settings as SetSettings).appearance} />
    </div>
  );
}

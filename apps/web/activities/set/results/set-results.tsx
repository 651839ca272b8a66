import { ADAPTATION, type moveOf, type SetSettings } from "@playpath/game-core/set";
import { useTranslations } from "next-intl";
import { hasFewTrials, levelRange, wholePlayOf } from "@/shared/outcomes/whole-play";
import { useOutcomeWords } from "@/shared/outcomes/wording";
import { LevelsAndAdherence } from "@/shared/results/level-changes";
import {
  type ActivityResults,
  type AssignmentResults,
  Headline,
  Meanings,
  NoResults,
  ResultsCard,
  strong,
} from "@/shared/results/results";
import { useSetDescription } from "../assign/description";
import { type Point, Trend } from "./trend";

type Assignment = AssignmentResults<SetSettings, Point>;

const MEANINGS = ["independent", "chance", "speed", "hints", "phases"] as const;

export function SetResults({ results }: { results: ActivityResults<Assignment> }) {
  const t = useTranslations("setResults");
  const general = useTranslations("results.headline");
  const words = useOutcomeWords();

  function headline({ points }: Assignment) {
    const latest = wholePlayOf(points).at(-1);
    if (!latest) return null;
    return (
      <Headline
        figure={words.outOf(latest.score, latest.trials)}
        unit={general("independent")}
        note={t("headline", { ...levelRange(latest), chance: words.percent(latest.chance ?? 0) })}
        isShort={hasFewTrials(latest)}
      />
    );
  }

  return (
    <ResultsCard
      results={results}
      words={{ title: t("title"), description: t("description"), tabs: t("assignments") }}
      first={results.assignments.find(({ played }) => played)}
      useDescription={useSetDescription}
      headline={headline}
    >
      {(shown) => <AssignmentPanel of={shown} />}
    </ResultsCard>
  );
}

function AssignmentPanel({ of }: { of: Assignment }) {
  const t = useTranslations("setResults");
  const { points, removed, level, settings } = of;
  const rungs = { rung: level ?? settings.startingRung, highest: settings.highestRung };
  return (
    <div className="@container space-y-4">
      {points.length > 0 ? (
        <Trend points={points} />
      ) : (
        <NoResults title={t("empty.title")} body={t("empty.body")} />
      )}
      <LevelsAndAdherence
        of={of}
        title={t("changes.title")}
        lead={t(removed ? "changes.reached" : "changes.resumes", rungs)}
        nameOf={({ from, to }) =>
          from === null ? t("changes.set", { to }) : t("changes.move", { from, to })
        }
        reasonFor={(cause: ReturnType<typeof moveOf>["cause"]) => t(`changes.${cause}`, ADAPTATION)}
      />
      <Meanings of={MEANINGS.map((key) => t.rich(`meaning.${key}`, { strong }))} />
    </div>
  );
}

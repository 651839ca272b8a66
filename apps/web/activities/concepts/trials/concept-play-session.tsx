import {
  type Communication,
  type ConceptSettings,
  type LanguagePlaySession,
  scoringOf,
  teaches,
} from "@playpath/game-core/language";
import { Card } from "@playpath/ui";
import { Images, SlidersHorizontal, TrendingDown, TrendingUp } from "lucide-react";
import { useTranslations } from "next-intl";
import {
  ChangeRow,
  type PlaySessionResults,
  playSessionView,
  Timeline,
} from "@/shared/results/play-session";
import type { ResultPoint } from "@/shared/results/results";
import { FigureList } from "@/shared/staff-pages/facts";
import { AccuracyFigures, FIRST_TRY_COUNTS, TaskNotes, type Taught } from "../results/accuracy";
import { ACTS, ActsByMode } from "../results/communication";
import { useConceptWords } from "../wording";
import { type Moment, type Trial, timelineOf } from "./timeline";
import { TrialRow } from "./trial-row";

type Results = PlaySessionResults<ConceptSettings, ResultPoint, LanguagePlaySession>;

export const ConceptPlaySession = playSessionView(Figures, Trials);

const GRID = "grid grid-cols-[repeat(auto-fit,minmax(min(19rem,100%),1fr))] gap-3";
const TILE = "@container space-y-3 rounded-base bg-paper p-4 text-sm";

/** A probe has no figures of its own: each of its trials stands alone. */
function Figures({ points, own: { teaching, levelAfter }, settings }: Results) {
  const use = scoringOf(settings) === "use" && (points[0]?.totals as Communication | undefined);
  const t = useTranslations();
  if (use) {
    return (
      <Card title={t("trials.figures")} description={t("results.use.meaning")}>
        <CommunicationTiles communication={use} />
      </Card>
    );
  }
  if (teaching.length === 0) return null;
  const notes = [
    levelAfter !== null && t("trials.endedAt", { level: levelAfter }),
    teaching.length > 1 && t("trials.figuresApart"),
  ];
  return (
    <Card title={t("trials.figures")} description={notes.filter(Boolean).join(" ")}>
      <ul className={GRID}>
        {teaching.map((figures) => (
          <ConditionTile key={Object.values(figures.condition).join()} figures={figures} />
        ))}
      </ul>
      <TaskNotes points={teaching} />
    </Card>
  );
}

function ConditionTile({ figures }: { figures: Taught }) {
  const t = useTranslations("results");
  const words = useConceptWords();
  return (
    <li className={TILE}>
      <div>
        <h3 className="font-bold text-base">{t("level", { level: figures.condition.level })}</h3>
        <p className="text-muted">{words.condition(figures.condition)}</p>
      </div>
      <div className="grid max-w-2xl gap-x-8 gap-y-3 @md:grid-cols-[3fr_2fr]">
        <AccuracyFigures of={figures} />
        <FigureList
          rows={FIRST_TRY_COUNTS.map((key) => [t(`counts.${key}`), figures.totals[key]])}
        />
      </div>
    </li>
  );
}

function CommunicationTiles({ communication }: { communication: Communication }) {
  const t = useTranslations("results.use");
  const { acts, opportunities } = communication;
  return (
    <div className={GRID}>
      <div className={TILE}>
        <h3 className="font-bold text-base">{t("actsIn", { acts, total: opportunities })}</h3>
        <FigureList rows={ACTS.map((act) => [t(act), communication[act]])} />
      </div>
      <div className={TILE}>
        <h3 className="font-bold text-base">{t("byMode")}</h3>
        <ActsByMode {...communication} />
      </div>
    </div>
  );
}

function Trials({ own: { entries }, settings }: Results) {
  const t = useTranslations("trials");
  const empty = { icon: Images, title: t("empty.title"), body: t("empty.body") };
  const legend = t(scoringOf(settings) === "probe" ? "probeLegend" : "legend");
  return (
    <Timeline title={t("trials")} description={legend} empty={empty}>
      {timelineOf(entries).map((moment) =>
        moment.kind === "trial" ? (
          <TrialRow key={moment.seq} trial={moment} showLevel={teaches(settings)} />
        ) : (
          <LevelRow key={moment.kind + moment.seq} change={moment} />
        ),
      )}
    </Timeline>
  );
}

function LevelRow({ change }: { change: Exclude<Moment, Trial> }) {
  const t = useTranslations("trials");
  const { levelBefore, levelAfter } = change;
  const adapted = levelAfter > levelBefore ? "levelUp" : "levelDown";
  const cause = change.kind === "override" ? "override" : adapted;
  const icon = { override: SlidersHorizontal, levelUp: TrendingUp, levelDown: TrendingDown }[cause];
  return (
    <ChangeRow icon={icon}>
      <span className="font-semibold">{t(cause, { levelBefore, levelAfter })}</span>
    </ChangeRow>
  );
}

import { Card } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { AccuracyFigures } from "../results/accuracy-figures";
import { ACTS, ActsByMode } from "../results/communication";
import { type Communication, FIRST_TRY_COUNTS, type Figures } from "../results/figures";
import { TaskNotes } from "../results/meanings";
import { useWording } from "../results/use-wording";
import type { Sitting } from "./timeline";

const GRID = "grid grid-cols-[repeat(auto-fit,minmax(min(19rem,100%),1fr))] gap-3";
const TILE = "@container space-y-3 rounded-base bg-paper p-4 text-sm";

/** A probe has no figures of its own: each of its trials stands alone. */
export function SittingFigures({ sitting: { teaching, use, levelAfter } }: { sitting: Sitting }) {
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

function Counts({ rows }: { rows: readonly (readonly [string, number])[] }) {
  return (
    <dl className="space-y-1 tabular-nums">
      {rows.map(([name, count]) => (
        <div key={name} className="flex justify-between gap-3">
          <dt className="text-muted">{name}</dt>
          <dd>{count}</dd>
        </div>
      ))}
    </dl>
  );
}

function ConditionTile({ figures }: { figures: Figures }) {
  const t = useTranslations("results");
  const words = useWording();
  return (
    <li className={TILE}>
      <div>
        <h3 className="font-bold text-base">{t("level", { level: figures.condition.level })}</h3>
        <p className="text-muted">{words.condition(figures.condition)}</p>
      </div>
      <div className="grid max-w-2xl gap-x-8 gap-y-3 @md:grid-cols-[3fr_2fr]">
        <AccuracyFigures figures={figures} />
        <Counts rows={FIRST_TRY_COUNTS.map((key) => [t(`counts.${key}`), figures[key]])} />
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
        <Counts rows={ACTS.map((act) => [t(act), communication[act]])} />
      </div>
      <div className={TILE}>
        <h3 className="font-bold text-base">{t("byMode")}</h3>
        <ActsByMode communication={communication} />
      </div>
    </div>
  );
}

import { Card, Tabs } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { SymptomsPanel, TrackingPanel } from "@/kits/movement/staff/results";
import { Adherence } from "@/shared/charts/adherence";
import { PilotBadge } from "@/shared/charts/play-marks";
import { AssignmentTab } from "@/shared/results/headline";
import { type ActivityResults, AssignmentPeriods } from "@/shared/results/results";
import { useWalkDescription } from "../assign/description";
import type { WalkResult } from "./figures";
import { Headlines } from "./headlines";
import { StepsPanel } from "./steps-panel";
import { TimesPanel } from "./times-panel";

export function WalkResults({ results }: { results: ActivityResults<WalkResult> }) {
  const t = useTranslations();
  const played = results.assignments
    .filter(({ points, own }) => points.length + own.symptoms.length > 0)
    .toSorted((a, b) => Number(a.removed) - Number(b.removed));
  const [first] = played;
  if (!first) return null;
  const pilot = played.some(({ points, own }) =>
    [...points, ...own.symptoms].some((play) => play.pilot),
  );
  const figuresOf = (latest: WalkResult) => (
    <div className="@container space-y-3">
      <Headlines result={latest} />
      <AssignmentPeriods results={results} latest={latest}>
        {(shown) => <Panels result={shown} />}
      </AssignmentPeriods>
    </div>
  );
  return (
    <Card title={t("walk.title")} actions={pilot && <PilotBadge />}>
      {played.length === 1 && !first.removed ? (
        figuresOf(first)
      ) : (
        <Tabs
          label={t("walkResults.assignments")}
          tabs={played.map((result) => ({
            id: result.assignmentId,
            label: <Tab result={result} />,
            content: figuresOf(result),
          }))}
        />
      )}
    </Card>
  );
}

function Tab({ result: { settings, removed, level } }: { result: WalkResult }) {
  const t = useTranslations("walk");
  const { subject, facts } = useWalkDescription(settings);
  return (
    <AssignmentTab title={subject} subject={facts.join(" · ")} removed={removed}>
      {t("level", { level: level ?? settings.startLevel })}
    </AssignmentTab>
  );
}

function Panels({ result }: { result: WalkResult }) {
  const t = useTranslations("walkResults");
  const { points, adherence, own } = result;
  const { phases, symptoms } = own;
  const panels = [
    ["steps", <StepsPanel key="steps" result={result} />],
    ["step", <TimesPanel key="step" kind="step" phases={phases} />],
    ["head_turn", <TimesPanel key="turn" kind="head_turn" phases={phases} />],
    ["tracking", <TrackingPanel key="tracking" rounds={points} />],
    ["symptoms", <SymptomsPanel key="symptoms" symptoms={symptoms} />],
    ["adherence", <Adherence key="adherence" adherence={adherence} note={t("keysLeftOut")} />],
  ] as const;
  return (
    <>
      <Tabs
        label={t("sections")}
        tabs={panels.map(([id, content]) => ({ id, label: t(`tabs.${id}`), content }))}
      />
      {phases.some(({ condition }) => condition.inputs.includes("camera")) && (
        <p className="text-muted text-sm">{t("inferred")}</p>
      )}
    </>
  );
}

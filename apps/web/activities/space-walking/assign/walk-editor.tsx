import { DEFAULT_WALK_SETTINGS, type WalkSettings } from "@playpath/game-core/space-walking";
import { Card, LinkButton } from "@playpath/ui";
import { ExternalLink } from "lucide-react";
import { useTranslations } from "next-intl";
import type { EditorProps } from "@/shared/plans/plan-form";
import { PlanForm } from "@/shared/plans/plan-form";
import { SpaceWalkingCover } from "../art/cover";
import { playTestPath } from "../play-test/address";
import { DirectionFields } from "./direction-fields";
import { PromotionCard } from "./promotion-card";
import { ReachFields } from "./reach-fields";
import { RoundCard } from "./round-card";
import { SafetyCard } from "./safety-card";
import { useWalkDraft } from "./use-walk-draft";

/** Once assigned, the starting level has no field, so it follows a lowered ceiling down. */
const underCeiling = (values: WalkSettings) => ({
  ...values,
  startLevel: Math.min(values.startLevel, values.ceiling),
});

export function WalkEditor(props: EditorProps) {
  const { assignment } = props;
  const t = useTranslations("assignWalk");
  const saved = props.saved?.settings as WalkSettings | undefined;
  const draft = useWalkDraft(saved ?? DEFAULT_WALK_SETTINGS, assignment && underCeiling);
  const { settings } = draft;
  return (
    <PlanForm
      {...props}
      settings={settings ? [settings] : []}
      shows={[{ kind: "activity", key: "space_walking" }]}
      preview={<Preview settings={settings} />}
      advanced={
        <>
          <p className="mb-4 text-muted text-sm">{t("reach.lead")}</p>
          <ReachFields draft={draft} />
        </>
      }
      advancedAtFault={draft.errorAt("reach") !== undefined}
    >
      {() => (
        <>
          <RoundCard draft={draft} isNew={!assignment} />
          {draft.values.form === "timed" && <PromotionCard draft={draft} />}
          <Card title={t("directions.title")} description={t("directions.lead")}>
            <DirectionFields draft={draft} />
          </Card>
          <SafetyCard draft={draft} />
        </>
      )}
    </PlanForm>
  );
}

function Preview({ settings }: { settings: WalkSettings | null }) {
  const t = useTranslations("assignWalk");
  return (
    <div className="space-y-2 text-sm">
      <SpaceWalkingCover className="aspect-video w-full rounded-base" />
      <p className="text-muted">{t("about")}</p>
      <LinkButton
        href={playTestPath(settings ?? undefined)}
        target="_blank"
        isDisabled={!settings}
        size="small"
        icon={ExternalLink}
        className="w-full"
      >
        {t("playTest")}
      </LinkButton>
      <p className="text-center text-muted text-xs">{t("playTestHint")}</p>
    </div>
  );
}

import { DEFAULT_WALK_SETTINGS, type WalkSettings } from "@playpath/game-core/space-walking";
import { walkSettingsSchema } from "@playpath/game-core/space-walking/contract";
import { Card, LinkButton } from "@playpath/ui";
import { ExternalLink } from "lucide-react";
import { useTranslations } from "next-intl";
import { playTestPath } from "@/kits/movement/play-test/address";
import { ReachFields, SafetyCard, useSettingsDraft } from "@/kits/movement/staff/settings-fields";
import { type EditorProps, PlanForm } from "@/shared/plans/plan-form";
import { SpaceWalkingCover } from "../art/cover";
import { DirectionFields, PromotionCard, RoundCard } from "./round-fields";

/** Once assigned, the starting level has no field, so it follows a lowered ceiling down. */
const underCeiling = (values: WalkSettings) => ({
  ...values,
  startLevel: Math.min(values.startLevel, values.ceiling),
});

export function WalkEditor(props: EditorProps) {
  const { assignment } = props;
  const t = useTranslations("assignWalk");
  const movement = useTranslations("movement");
  const saved = props.saved?.settings as WalkSettings | undefined;
  const draft = useSettingsDraft(
    walkSettingsSchema,
    saved ?? DEFAULT_WALK_SETTINGS,
    assignment && underCeiling,
  );
  const { settings } = draft;
  return (
    <PlanForm
      {...props}
      settings={settings ? [settings] : []}
      shows={[{ kind: "activity", key: "space_walking" }]}
      preview={<Preview settings={settings} />}
      advanced={
        <>
          <p className="mb-4 text-muted text-sm">{movement("reach.lead")}</p>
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
        href={playTestPath("space_walking", settings ?? undefined)}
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

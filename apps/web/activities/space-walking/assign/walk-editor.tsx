import { HEAD_DIRECTIONS, STEP_DIRECTIONS, stepTo, turnTo } from "@playpath/game-core/movement";
import {
  DEFAULT_WALK_SETTINGS,
  LEVELS,
  levelAt,
  PROMOTION_PRESETS,
  ROUND_FORMS,
  WALK_LIMITS,
  type WalkSettings,
} from "@playpath/game-core/space-walking";
import { walkSettingsSchema } from "@playpath/game-core/space-walking/contract";
import { Card, LinkButton, NumberField, RadioGroup, Select, Tile, TileGroup } from "@playpath/ui";
import { ExternalLink } from "lucide-react";
import { useTranslations } from "next-intl";
import { useId, useState } from "react";
import { MovementPicture } from "@/kits/movement/art/movement-pictures";
import { playTestPath } from "@/kits/movement/play-test/address";
import {
  ReachFields,
  SafetyCard,
  type SettingsDraft,
  useSettingsDraft,
} from "@/kits/movement/staff/settings-fields";
import { type EditorProps, PlanForm } from "@/shared/plans/plan-form";
import { SpaceWalkingCover } from "../art/cover";
import { useWalkWording } from "../wording";

interface Drafting {
  draft: SettingsDraft<WalkSettings>;
}

function RoundCard({ draft, isNew }: Drafting & { isNew: boolean }) {
  const t = useTranslations("assignWalk.round");
  return (
    <Card title={t("title")} description={isNew ? undefined : t("setLevel")}>
      <div className="grid @xl:grid-cols-2 gap-x-6 gap-y-4">
        <FormField draft={draft} />
        <div className="space-y-4">
          {isNew && <LevelField draft={draft} name="startLevel" label={t("startLevel")} />}
          <LevelField draft={draft} name="ceiling" label={t("ceiling")} />
        </div>
      </div>
    </Card>
  );
}

export function FormField({ draft }: Drafting) {
  const t = useTranslations();
  return (
    <RadioGroup
      label={t("assignWalk.round.form")}
      value={draft.values.form}
      onChange={(form) => draft.change({ form })}
      options={ROUND_FORMS.map((value) => ({
        value,
        label: t(`walk.form.${value}`),
        hint: t(`assignWalk.round.${value}`),
      }))}
    />
  );
}

interface LevelFieldProps extends Drafting {
  name: "startLevel" | "ceiling";
  label: string;
}

export function LevelField({ draft, name, label }: LevelFieldProps) {
  const t = useTranslations("walk");
  const words = useWalkWording();
  const { form, [name]: level } = draft.values;
  return (
    <Select
      label={label}
      hint={words.levelAsks(level, form)}
      error={draft.errorAt(name)}
      value={level}
      onChange={(chosen) => draft.change({ [name]: chosen })}
      options={LEVELS.map((_, index) => ({
        value: index + 1,
        label: t("level", { level: index + 1 }),
        hint: words.levelAsks(index + 1, form),
      }))}
    />
  );
}

type Preset = keyof typeof PROMOTION_PRESETS;
type Steps = WalkSettings["promotionSteps"];

const PRESETS = Object.keys(PROMOTION_PRESETS) as Preset[];
const { promotionSteps: STEPS, promotionRounds: ROUNDS } = WALK_LIMITS;

const presetOf = (steps: Steps) =>
  PRESETS.find((preset) => PROMOTION_PRESETS[preset].join() === steps.join());

function PromotionCard({ draft: { values, change } }: Drafting) {
  const t = useTranslations("assignWalk.promotion");
  const { promotionSteps, promotionRounds } = values;
  const [choice, setChoice] = useState<Preset | "custom">(presetOf(promotionSteps) ?? "custom");
  const presets = PRESETS.map((value) => {
    const steps = PROMOTION_PRESETS[value];
    const seconds = levelAt(1).durationMs / 1000 / steps[0];
    const hint = t("pace", { steps: steps.join(" / "), seconds });
    return { value, label: t(`presets.${value}`), hint };
  });

  return (
    <Card title={t("title")} description={t("lead")}>
      <div className="grid @xl:grid-cols-2 gap-x-6 gap-y-4">
        <RadioGroup<typeof choice>
          label={t("preset")}
          value={choice}
          onChange={(chosen) => {
            setChoice(chosen);
            if (chosen !== "custom") change({ promotionSteps: [...PROMOTION_PRESETS[chosen]] });
          }}
          options={[...presets, { value: "custom", label: t("custom"), hint: t("customHint") }]}
        />
        <div className="space-y-3">
          {choice === "custom" &&
            promotionSteps.map((steps, index) => (
              <NumberField
                key={index}
                label={t("from", { level: index + 1 })}
                value={steps}
                onChange={(count) =>
                  change({ promotionSteps: promotionSteps.with(index, count) as Steps })
                }
                minValue={STEPS.min}
                maxValue={STEPS.max}
                step={1}
              />
            ))}
          <NumberField
            label={t("rounds")}
            hint={t("roundsHint")}
            value={promotionRounds}
            onChange={(rounds) => change({ promotionRounds: rounds })}
            minValue={ROUNDS.min}
            maxValue={ROUNDS.max}
            step={1}
          />
        </div>
      </div>
    </Card>
  );
}

const DIRECTION_GROUPS = [
  { name: "stepDirections", label: "steps", movements: STEP_DIRECTIONS.map(stepTo) },
  { name: "headDirections", label: "turns", movements: HEAD_DIRECTIONS.map(turnTo) },
] as const;

export function DirectionFields({ draft: { values, change, errorAt } }: Drafting) {
  const t = useTranslations("assignWalk.directions");
  const nameOf = useTranslations("movement.direction");
  const id = useId();
  return (
    <div className="space-y-4">
      {DIRECTION_GROUPS.map(({ name, label, movements }) => {
        const all = movements.map(({ direction }) => direction);
        return (
          <div key={name}>
            <p id={id + name} className="mb-2 font-semibold text-sm">
              {t(label)}
            </p>
            <TileGroup
              aria-labelledby={id + name}
              value={values[name]}
              onChange={(ticked) => change({ [name]: all.filter((one) => ticked.includes(one)) })}
              error={errorAt(name)}
              className="max-w-lg grid-cols-4"
            >
              {movements.map((movement) => (
                <Tile
                  key={movement.direction}
                  value={movement.direction}
                  look="picture"
                  className="flex-col p-1"
                >
                  <MovementPicture
                    movement={movement}
                    className="w-full not-group-data-selected:opacity-40"
                  />
                  <span className="text-center font-semibold text-sm">
                    {nameOf(movement.direction)}
                  </span>
                </Tile>
              ))}
            </TileGroup>
          </div>
        );
      })}
    </div>
  );
}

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

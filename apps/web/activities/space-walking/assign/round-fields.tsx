import {
  HEAD_DIRECTIONS,
  type HeadDirection,
  STEP_DIRECTIONS,
  type StepDirection,
} from "@playpath/game-core/movement";
import {
  LEVELS,
  levelAt,
  PROMOTION_PRESETS,
  ROUND_FORMS,
  WALK_LIMITS,
  type WalkSettings,
} from "@playpath/game-core/space-walking";
import { Card, NumberField, RadioGroup, Select, Tile, TileGroup } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { type ComponentType, useId, useState } from "react";
import { HeadTurnPicture, StepPicture } from "@/kits/movement/art/movement-pictures";
import type { SettingsDraft } from "@/kits/movement/staff/settings-fields";
import { useWalkWording } from "./use-wording";

export function RoundCard({
  draft,
  isNew,
}: {
  draft: SettingsDraft<WalkSettings>;
  isNew: boolean;
}) {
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

export function FormField({ draft }: { draft: SettingsDraft<WalkSettings> }) {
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

interface LevelFieldProps {
  draft: SettingsDraft<WalkSettings>;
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

export function PromotionCard({
  draft: { values, change },
}: {
  draft: SettingsDraft<WalkSettings>;
}) {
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

export function DirectionFields({
  draft: { values, change, errorAt },
}: {
  draft: SettingsDraft<WalkSettings>;
}) {
  const t = useTranslations("assignWalk.directions");
  return (
    <div className="space-y-4">
      <Directions
        label={t("steps")}
        all={STEP_DIRECTIONS}
        Picture={StepPicture}
        value={values.stepDirections}
        onChange={(stepDirections) => change({ stepDirections })}
        error={errorAt("stepDirections")}
      />
      <Directions
        label={t("turns")}
        all={HEAD_DIRECTIONS}
        Picture={HeadTurnPicture}
        value={values.headDirections}
        onChange={(headDirections) => change({ headDirections })}
        error={errorAt("headDirections")}
      />
    </div>
  );
}

interface DirectionsProps<Direction> {
  label: string;
  all: readonly Direction[];
  Picture: ComponentType<{ direction: NoInfer<Direction>; className?: string }>;
  value: Direction[];
  onChange: (directions: Direction[]) => void;
  error: string | undefined;
}

function Directions<Direction extends StepDirection | HeadDirection>(
  props: DirectionsProps<Direction>,
) {
  const { label, all, Picture, value, onChange, error } = props;
  const t = useTranslations("movement.direction");
  const labelId = useId();
  const nameOf = (direction: StepDirection | HeadDirection) => t(direction);
  return (
    <div>
      <p id={labelId} className="mb-2 font-semibold text-sm">
        {label}
      </p>
      <TileGroup
        aria-labelledby={labelId}
        value={value}
        onChange={(ticked) => onChange(all.filter((one) => ticked.includes(one)))}
        error={error}
        className="max-w-lg grid-cols-4"
      >
        {all.map((direction) => (
          <Tile key={direction} value={direction} look="picture" className="flex-col p-1">
            <Picture direction={direction} className="w-full not-group-data-selected:opacity-40" />
            <span className="text-center font-semibold text-sm">{nameOf(direction)}</span>
          </Tile>
        ))}
      </TileGroup>
    </div>
  );
}

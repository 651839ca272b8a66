import {
  levelAt,
  PROMOTION_PRESETS,
  WALK_LIMITS,
  type WalkSettings,
} from "@playpath/game-core/space-walking";
import { Card, NumberField, RadioGroup } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";
import type { WalkDraft } from "./use-walk-draft";

type Preset = keyof typeof PROMOTION_PRESETS;
type Steps = WalkSettings["promotionSteps"];

const PRESETS = Object.keys(PROMOTION_PRESETS) as Preset[];
const { promotionSteps: STEPS, promotionRounds: ROUNDS } = WALK_LIMITS;

const presetOf = (steps: Steps) =>
  PRESETS.find((preset) => PROMOTION_PRESETS[preset].join() === steps.join());

export function PromotionCard({ draft: { values, change } }: { draft: WalkDraft }) {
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

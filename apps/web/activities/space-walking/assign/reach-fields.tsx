import { REACH_LIMITS, type Reach } from "@playpath/game-core/movement";
import { NumberField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { WalkDraft } from "./use-walk-draft";

const REACH_NAMES = Object.keys(REACH_LIMITS) as (keyof Reach)[];

interface ReachFieldsProps {
  draft: WalkDraft;
  names?: readonly (keyof Reach)[];
}

export function ReachFields({ draft, names = REACH_NAMES }: ReachFieldsProps) {
  const t = useTranslations("assignWalk.reach");
  const { reach } = draft.values;
  return (
    <div className="grid @xs:grid-cols-2 gap-x-3 gap-y-4">
      {names.map((name) => (
        <NumberField
          key={name}
          label={t(`${name}.label`)}
          hint={t(`${name}.hint`)}
          error={draft.errorAt("reach", name)}
          value={reach[name]}
          onChange={(value) => draft.change({ reach: { ...reach, [name]: value } })}
          minValue={REACH_LIMITS[name].min}
          maxValue={REACH_LIMITS[name].max}
          step={1}
        />
      ))}
    </div>
  );
}

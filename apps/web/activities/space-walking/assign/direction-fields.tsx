import {
  HEAD_DIRECTIONS,
  type HeadDirection,
  STEP_DIRECTIONS,
  type StepDirection,
} from "@playpath/game-core/movement";
import { Tile, TileGroup } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { type ComponentType, useId } from "react";
import { HeadTurnPicture, StepPicture } from "../art/movement-pictures";
import type { WalkDraft } from "./use-walk-draft";

export function DirectionFields({ draft: { values, change, errorAt } }: { draft: WalkDraft }) {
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
  const t = useTranslations("walk.direction");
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

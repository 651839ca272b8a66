import { lazy, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import type { Size } from "@/shared/fit/boxes";
import { DepthOrFlat } from "@/shared/graphics/depth-or-flat";
import { directionOf } from "@/shared/speech/locale";
import { useLocale } from "@/shared/speech/strings";
import { type BoardAppearance, DEFAULT_APPEARANCE } from "./appearance";
import { Badges } from "./badges";
import styles from "./board.module.css";
import { CardControls } from "./card-controls";
import { useSetStrings } from "./card-name";
import { ClaimTray } from "./claim-tray";
import { FlatCards } from "./flat/flat-cards";
import { tableStyle } from "./looks/tables";
import type { BoardProps } from "./props";
import { rowsOf } from "./stage/layout";
import { isAtRest } from "./stage/stage";
import { useStage } from "./stage/use-stage";
import type { View } from "./stage/view";
import { useSize } from "./use-size";
import { useStillness } from "./use-stillness";

const Scene = lazy(() => import("./depth/scene"));

/** Fills its parent, which must have a size of its own. It knows no rules. */
export function Board(props: BoardProps) {
  const table = useRef<HTMLDivElement>(null);
  const size = useSize(table);
  const appearance = { ...DEFAULT_APPEARANCE, ...props.appearance };
  return (
    <div
      ref={table}
      className={styles.table}
      style={tableStyle(appearance.table, appearance.highContrast)}
    >
      {size && <Cards {...props} {...size} appearance={appearance} />}
    </div>
  );
}

interface CardsProps extends BoardProps, Size {
  appearance: BoardAppearance;
}

function Cards(props: CardsProps) {
  const { slots, deal, given = [], feedback = null, width, height, appearance } = props;
  const { selected = [], hinted = [], pointed = [], enabled, selectionColour = "chosen" } = props;
  const t = useSetStrings();
  const rightToLeft = directionOf(useLocale()) === "rtl";
  const still = useStillness() || appearance.reducedMotion;
  const space = { width, height, rightToLeft, cardSize: appearance.cardSize };
  const stage = useStage({ slots, given, deal, feedback, space, still });
  const view: View = { stage, appearance, selectionColour, selected, hinted, pointed, enabled };
  // The flat cards stay until the scene has drawn, so that the table is never bare.
  const [inDepth, setInDepth] = useState(false);

  const settled = stage.pieces.every(isAtRest);

  const { layout } = stage;
  const onArranged = useEffectEvent((rows: number[][]) => props.onArranged?.(rows));
  useLayoutEffect(() => onArranged(rowsOf(layout)), [layout]);

  return (
    // biome-ignore lint/a11y/useSemanticElements: these are not the fields of a form
    <div
      role="group"
      aria-label={t("set.board.label")}
      data-drawing={inDepth ? "3d" : "flat"}
      data-settled={settled}
      data-still={still || undefined}
      className={styles.layer}
    >
      <ClaimTray view={view} />
      <div aria-hidden className={styles.drawing}>
        <DepthOrFlat wanted={!appearance.flat} flat={null}>
          {(onLost) => <Scene view={view} onShown={setInDepth} onLost={onLost} />}
        </DepthOrFlat>
        {!inDepth && <FlatCards view={view} />}
      </div>
      <CardControls {...props} view={view} />
      <Badges view={view} />
    </div>
  );
}

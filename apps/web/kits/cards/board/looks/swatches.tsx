import type { CardBackKey, TableKey } from "@playpath/game-core/club";
import clsx from "clsx";
import { SvgMarks } from "../face/svg-marks";
import { BACK, backMarks } from "./backs";
import { tableStyle } from "./tables";

/** Covers its box, whatever the box's shape. */
export function BackArt({ back }: { back: CardBackKey }) {
  return (
    <svg
      aria-hidden
      viewBox={`${-BACK.width / 2} ${-BACK.height / 2} ${BACK.width} ${BACK.height}`}
      preserveAspectRatio="xMidYMid slice"
      className="absolute inset-[5%_3.4%] h-[90%] w-[93.2%] rounded-[4%/6%]"
    >
      <SvgMarks marks={backMarks(back)} />
    </svg>
  );
}

const SWATCH = "relative block aspect-3/2 rounded-base shadow-soft";

/** Swatches are pictures only: whatever holds one names it, and sets its width. */
export function BackSwatch({ back, className }: { back: CardBackKey; className?: string }) {
  return (
    <span className={clsx(SWATCH, "border bg-card", className)}>
      <BackArt back={back} />
    </span>
  );
}

export function TableSwatch({ table, className }: { table: TableKey; className?: string }) {
  return <span className={clsx(SWATCH, className)} style={tableStyle(table)} />;
}

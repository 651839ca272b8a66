import type { Thresholds } from "@playpath/game-core/movement";
import { useTranslations } from "next-intl";
import { useSeen, type Watch } from "./watch";

/** Distances from the centre to each side of a box, in the map's own unit. */
type Bounds = Readonly<Record<"left" | "right" | "up" | "down", number>>;

/** How far the map reaches beyond the furthest threshold. */
const MARGIN = 1.7;

const fromAbove = ({ left, right, forward, back }: Thresholds["outMm"]): Bounds => ({
  left,
  right,
  up: forward,
  down: back,
});

/** `idle` are the thresholds to draw until a detector says which it uses. */
export function PoseMaps({ watch, idle }: { watch: Watch; idle: Thresholds }) {
  const t = useTranslations("playTest.monitor");
  const detection = useSeen(watch, (seen) => seen.detection);
  const { outMm, backMm, turnDeg } = detection?.thresholds ?? idle;
  const state = detection?.state;
  const offset = state?.centre && state.status !== "lost" ? state.offset : null;
  return (
    <div className="grid grid-cols-2 gap-3">
      <PoseMap
        title={t("floor")}
        caption={t("floorKey")}
        out={fromAbove(outMm)}
        back={fromAbove(backMm)}
        at={offset && { x: offset.xMm, y: offset.zMm }}
        isOut={state?.out?.kind === "step"}
      />
      <PoseMap
        title={t("turns")}
        caption={t("turnsKey")}
        out={turnDeg}
        at={offset && { x: offset.yawDeg, y: -offset.pitchDeg }}
        isOut={state?.out?.kind === "head_turn"}
      />
    </div>
  );
}

interface PoseMapProps {
  title: string;
  caption: string;
  out: Bounds;
  back?: Bounds;
  at: { x: number; y: number } | null;
  isOut: boolean;
}

function PoseMap({ title, caption, out, back, at, isOut }: PoseMapProps) {
  const scale = 50 / (MARGIN * Math.max(...Object.values(out)));
  const boxOf = ({ left, right, up, down }: Bounds) => ({
    x: -left * scale,
    y: -up * scale,
    width: (left + right) * scale,
    height: (up + down) * scale,
  });
  const onMap = (value: number) => Math.max(-46, Math.min(46, value * scale));
  return (
    <figure className="text-xs">
      <svg aria-hidden viewBox="-50 -50 100 100" className="w-full rounded-base bg-night fill-none">
        <path d="M-50 0H50M0-50V50" strokeWidth={0.5} className="stroke-space-tile" />
        <rect {...boxOf(out)} className="stroke-card" />
        {back && <rect {...boxOf(back)} strokeDasharray="3 2" className="stroke-card" />}
        {at && (
          <circle
            cx={onMap(at.x)}
            cy={onMap(at.y)}
            r={isOut ? 6 : 4}
            className={isOut ? "fill-starlight" : "fill-space-aurora"}
          />
        )}
      </svg>
      <figcaption className="mt-1 text-muted">
        <strong className="block text-ink">{title}</strong> {caption}
      </figcaption>
    </figure>
  );
}

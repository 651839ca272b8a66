import {
  completedMovements,
  formatTrace,
  type PoseSample,
  type Reach,
  roundTrace,
  type Thresholds,
  thresholdsOf,
} from "@playpath/game-core/movement";
import { Button } from "@playpath/ui";
import clsx from "clsx";
import { Circle, Download, Square } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useMemo } from "react";
import { saveFile } from "@/shared/api/files";
import { FigureList } from "@/shared/staff-pages/facts";
import { useMovementWording } from "../staff/wording";
import { CameraVideo } from "../tracking/camera-video";
import { useSeen, type Watch } from "./watch";

/** Mirrored, so that the tester's left is on the left. Its children show while there is no picture. */
export function CameraPicture({ watch, children }: { watch: Watch; children?: ReactNode }) {
  const t = useTranslations("playTest.monitor");
  const stream = useSeen(watch, (seen) => seen.stream);

  if (!stream) {
    return (
      <div className="flex aspect-video flex-col items-center justify-center gap-3 rounded-base bg-sunken p-4 text-center text-sm">
        {children ?? t("status.off")}
      </div>
    );
  }
  return (
    <div className="@container relative overflow-clip rounded-base bg-night">
      <div role="img" aria-label={t("picture")} className="relative -scale-x-100">
        <CameraVideo stream={stream} className="w-full" />
        <FaceBox watch={watch} />
      </div>
      <Status watch={watch} />
    </div>
  );
}

function FaceBox({ watch }: { watch: Watch }) {
  const box = useSeen(watch, (seen) => seen.sample?.view?.box);
  if (!box) return null;
  return (
    <svg
      aria-hidden
      viewBox="0 0 1 1"
      preserveAspectRatio="none"
      className="absolute inset-0 size-full"
    >
      <rect
        x={box.left}
        y={box.top}
        width={box.width}
        height={box.height}
        vectorEffect="non-scaling-stroke"
        className="fill-none stroke-3 stroke-space-aurora"
      />
    </svg>
  );
}

/** Large enough to read from where the tester stands. */
function Status({ watch }: { watch: Watch }) {
  const t = useTranslations("playTest");
  const words = useMovementWording();
  const out = useSeen(watch, (seen) => seen.detection?.state.out);
  const status = useSeen(watch, ({ sample, detection }) => {
    if (!sample) return null;
    if (!sample.view) return "stalled";
    return detection?.state.status ?? (sample.pose ? "seen" : "lost");
  });
  const standing = status ? t(`monitor.status.${status}`) : t("camera.loading");
  return (
    <p
      className={clsx(
        "absolute start-2 bottom-2 rounded-md px-3 py-1 font-bold @md:text-3xl",
        out ? "bg-starlight text-night" : "bg-night text-card",
      )}
    >
      {out && status === "ready" ? words.movement(out) : standing}
    </p>
  );
}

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

const NONE = "–";

export function Readings({ watch }: { watch: Watch }) {
  const t = useTranslations("playTest.monitor");
  const { sample, detection, framesPerSecond } = useSeen(watch, (seen) => seen);
  const { pose, view } = sample ?? {};
  const offset = pose && detection?.state.centre ? detection.state.offset : undefined;
  const whole = (unit: "mm" | "degrees" | "ms", value: number | undefined) =>
    value === undefined ? NONE : t(unit, { value: Math.round(value) || 0 });
  return (
    <FigureList
      rows={[
        [t("sideways"), whole("mm", offset?.xMm)],
        [t("forward"), whole("mm", offset && -offset.zMm)],
        [t("yaw"), whole("degrees", offset?.yawDeg)],
        [t("pitch"), whole("degrees", offset?.pitchDeg)],
        [t("distance"), pose ? t("metres", { value: pose.zMm / 1000 }) : NONE],
        [t("rate"), framesPerSecond === null ? NONE : Math.round(framesPerSecond)],
        [t("work"), whole("ms", view?.workMs)],
      ]}
    />
  );
}

export function MovementLog({ watch }: { watch: Watch }) {
  const t = useTranslations("playTest.log");
  const words = useMovementWording();
  const log = useSeen(watch, (seen) => seen.log);
  const count = useSeen(watch, (seen) => seen.completed);
  return (
    <div className="text-sm">
      <h3 className="mb-1 font-bold">{t("title", { count })}</h3>
      {log.length === 0 ? (
        <p className="text-muted">{t("empty")}</p>
      ) : (
        <ol
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
          tabIndex={0}
          aria-label={t("label")}
          className="max-h-40 overflow-y-auto rounded-sm pe-2"
        >
          {log.map(({ tMs, outForMs, movement, complete }) => (
            <li key={`${tMs} ${complete}`} className="flex justify-between gap-3">
              {complete
                ? words.movement(movement)
                : t("abandoned", { movement: words.movement(movement) })}{" "}
              <span className="text-muted tabular-nums">
                {t("outFor", { time: words.seconds(outForMs) })}
              </span>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

interface TraceRecorderProps {
  watch: Watch;
  reach: Reach;
  onRecord?: () => void;
}

export function TraceRecorder({ watch, reach, onRecord }: TraceRecorderProps) {
  const t = useTranslations("playTest.trace");
  const words = useMovementWording();
  const isTracking = useSeen(watch, (seen) => seen.sample !== null);
  const trace = useSeen(watch, (seen) => seen.trace);
  const time = useSeen(watch, ({ recordingMs }) =>
    recordingMs === null ? null : words.clock(recordingMs),
  );
  const record = () => {
    onRecord?.();
    watch.record();
  };
  return (
    <div className="space-y-2 text-sm">
      <h3 className="font-bold">{t("title")}</h3>
      <p className="text-muted">{t("hint")}</p>
      <div className="flex flex-wrap items-center gap-3">
        <Button
          size="small"
          icon={time ? Square : Circle}
          isDisabled={!isTracking}
          onPress={time ? watch.stopRecording : record}
        >
          {time ? t("stop") : t(trace ? "again" : "record")}
        </Button>
        {time && (
          <p className="font-semibold text-danger tabular-nums">{t("recording", { time })}</p>
        )}
      </div>
      {trace && <Recorded trace={trace} reach={reach} />}
    </div>
  );
}

const FILE_NAME = "pose-trace.csv";

const commandFor = ({ stepMm, backMm, sideTurnDeg, verticalTurnDeg }: Reach) =>
  `playpath steps ${FILE_NAME} --step-mm ${stepMm} --back-mm ${backMm} --side-turn-deg ${sideTurnDeg} --vertical-turn-deg ${verticalTurnDeg}`;

function Recorded({ trace, reach }: { trace: readonly PoseSample[]; reach: Reach }) {
  const t = useTranslations("playTest.trace");
  const words = useMovementWording();
  // Rounded as the file is, so that the command finds the same.
  const count = useMemo(
    () => completedMovements(roundTrace(trace), { thresholds: thresholdsOf(reach) }).length,
    [trace, reach],
  );
  const time = words.clock((trace.at(-1)?.tMs ?? 0) - (trace[0]?.tMs ?? 0));
  const save = () => saveFile(new Blob([formatTrace(trace)], { type: "text/csv" }), FILE_NAME);
  return (
    <>
      <p>{t("recorded", { time, count })}</p>
      <code className="block select-all rounded-md bg-sunken p-2 text-xs">{commandFor(reach)}</code>
      <Button size="small" variant="primary" icon={Download} onPress={save}>
        {t("save")}
      </Button>
    </>
  );
}

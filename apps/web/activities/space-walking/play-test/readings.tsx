import { useTranslations } from "next-intl";
import { useWalkWording } from "../assign/use-wording";
import { Facts } from "../results/round-figures";
import { useSeen, type Watch } from "./watch";

const NONE = "–";

export function Readings({ watch }: { watch: Watch }) {
  const t = useTranslations("playTest.monitor");
  const { sample, detection, framesPerSecond } = useSeen(watch, (seen) => seen);
  const { pose, view } = sample ?? {};
  const offset = pose && detection?.state.centre ? detection.state.offset : undefined;
  const whole = (unit: "mm" | "degrees" | "ms", value: number | undefined) =>
    value === undefined ? NONE : t(unit, { value: Math.round(value) || 0 });
  return (
    <Facts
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
  const words = useWalkWording();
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

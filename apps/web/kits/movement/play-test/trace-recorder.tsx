import {
  completedMovements,
  formatTrace,
  type PoseSample,
  type Reach,
  roundTrace,
  thresholdsOf,
} from "@playpath/game-core/movement";
import { Button } from "@playpath/ui";
import { Circle, Download, Square } from "lucide-react";
import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { saveFile } from "@/shared/api/files";
import { useMovementWording } from "../staff/wording";
import { useSeen, type Watch } from "./watch";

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

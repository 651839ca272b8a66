import {
  createDetector,
  type Detector,
  type Reach,
  thresholdsOf,
} from "@playpath/game-core/movement";
import { Button, Card, Notice, Select } from "@playpath/ui";
import { Camera, Crosshair } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { useTracker } from "../tracking/use-tracker";
import { CameraPicture, MovementLog, PoseMaps, Readings } from "./monitors";
import { TraceRecorder } from "./trace-recorder";
import type { Watch } from "./watch";

interface FreeTrackingOptions {
  enabled: boolean;
  deviceId: string | undefined;
  reach: Reach;
}

/** The tracker and the detector without the game. A change of reach keeps the player's centre. */
function useFreeTracking(watch: Watch, { enabled, deviceId, reach }: FreeTrackingOptions) {
  const current = useRef<{ detector: Detector; key: string }>(null);
  const thresholds = thresholdsOf(reach);
  const key = JSON.stringify(thresholds);

  const tracking = useTracker({
    enabled,
    deviceId,
    onSample(sample) {
      if (current.current?.key !== key) {
        const neutral = current.current?.detector.state().centre ?? undefined;
        current.current = { detector: createDetector({ thresholds, neutral }), key };
      }
      const { detector } = current.current;
      const signals = detector.push(sample);
      watch.onSample(sample, { signals, state: detector.state(), thresholds });
    },
  });

  const { stream } = tracking;
  useEffect(() => {
    if (!stream) return;
    current.current = null;
    watch.onStream(stream);
    return () => watch.onStream(null);
  }, [watch, stream]);

  return {
    ...tracking,
    /** The centre is then taken from the next still moments, as a replay takes it. */
    startAfresh() {
      current.current = null;
    },
  };
}

export function FreeTracking({ watch, reach }: { watch: Watch; reach: Reach }) {
  const t = useTranslations("playTest.camera");
  const common = useTranslations("common");
  const [enabled, setEnabled] = useState(false);
  const [deviceId, setDeviceId] = useState<string>();
  const tracking = useFreeTracking(watch, { enabled, deviceId, reach });
  const { status, problem, cameras } = tracking;
  const recentre = () => {
    tracking.chooseAgain();
    tracking.startAfresh();
  };

  return (
    <Card
      title={t("title")}
      className="@container"
      actions={
        <>
          {status === "tracking" && (
            <Button size="small" icon={Crosshair} onPress={recentre}>
              {t("recentre")}
            </Button>
          )}
          <Button
            size="small"
            variant={enabled ? undefined : "primary"}
            icon={Camera}
            onPress={() => setEnabled(!enabled)}
          >
            {t(enabled ? "stop" : "start")}
          </Button>
        </>
      }
    >
      <div className="space-y-4">
        {problem && (
          <Notice
            tone="danger"
            action={
              <Button size="small" onPress={tracking.retry}>
                {common("retry")}
              </Button>
            }
          >
            {t(`problem.${problem}`)}
          </Notice>
        )}
        <CameraPicture watch={watch}>{t(status === "opening" ? "opening" : "off")}</CameraPicture>
        <div className="grid @lg:grid-cols-[3fr_2fr] gap-x-6 gap-y-4">
          <PoseMaps watch={watch} idle={thresholdsOf(reach)} />
          <Readings watch={watch} />
          <TraceRecorder watch={watch} reach={reach} onRecord={tracking.startAfresh} />
          <MovementLog watch={watch} />
        </div>
        {enabled && cameras.length > 1 && (
          <Select
            label={t("choose")}
            value={tracking.deviceId ?? null}
            onChange={setDeviceId}
            options={cameras.map(({ deviceId, label }) => ({ value: deviceId, label }))}
          />
        )}
      </div>
    </Card>
  );
}

import { type Reach, thresholdsOf } from "@playpath/game-core/movement";
import { Button, Card, Notice, Select } from "@playpath/ui";
import { Camera, Crosshair } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { CameraPicture } from "./camera-picture";
import { PoseMaps } from "./pose-maps";
import { MovementLog, Readings } from "./readings";
import { TraceRecorder } from "./trace-recorder";
import { useFreeTracking } from "./use-free-tracking";
import type { Watch } from "./watch";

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

import {
  createDetector,
  type Detector,
  type GameTypes,
  type MovementActivity,
  type Reach,
  thresholdsOf,
} from "@playpath/game-core/movement";
import { Button, Card, Notice, PageHeader, Select } from "@playpath/ui";
import { Camera, Crosshair, Play } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import type { z } from "zod";
import type { Playable } from "@/shared/play/playable";
import { ReachFields, type SettingsDraft, useSettingsDraft } from "../staff/settings-fields";
import { useTracker } from "../tracking/use-tracker";
import { settingsIn } from "./address";
import { GameMode } from "./game-mode";
import { CameraPicture, MovementLog, PoseMaps, Readings, TraceRecorder } from "./monitors";
import { createWatch, type Watch } from "./watch";

/** The tracker and the detector without the game. A change of reach keeps the player's centre. */
function FreeTracking({ watch, reach }: { watch: Watch; reach: Reach }) {
  const t = useTranslations("playTest.camera");
  const common = useTranslations("common");
  const [enabled, setEnabled] = useState(false);
  const [deviceId, setDeviceId] = useState<string>();
  const current = useRef<{ detector: Detector; key: string }>(null);
  const thresholds = thresholdsOf(reach);
  const key = JSON.stringify(thresholds);

  /** The centre is then taken from the next still moments, as a replay takes it. */
  function startAfresh(): void {
    current.current = null;
  }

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
    onStream(stream) {
      if (stream) startAfresh();
      watch.onStream(stream);
    },
  });
  const { status, problem, cameras } = tracking;
  const recentre = () => {
    tracking.chooseAgain();
    startAfresh();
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
          <PoseMaps watch={watch} idle={thresholds} />
          <Readings watch={watch} />
          <TraceRecorder watch={watch} reach={reach} onRecord={startAfresh} />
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

interface PlayTestProps<G extends GameTypes> {
  name: string;
  game: Playable<MovementActivity<G>>;
  schema: z.ZodType<G["settings"]>;
  defaults: G["settings"];
  /** The fields of the game's own settings. */
  children(draft: SettingsDraft<G["settings"]>): ReactNode;
}

/** A tester may try any level, whatever the assignment's highest. */
const withRoom = <Settings extends GameTypes["settings"]>(values: Settings) => ({
  ...values,
  ceiling: Math.max(values.ceiling, values.startLevel),
});

/** Staff try the tracking and a game with their own camera. */
export function PlayTest<G extends GameTypes>({
  name,
  game,
  schema,
  defaults,
  children,
}: PlayTestProps<G>) {
  const t = useTranslations("playTest");
  const content = useTranslations("content");
  const parameter = useSearchParams().get("settings");
  const asked = parameter === null ? defaults : settingsIn(parameter, schema);
  const draft = useSettingsDraft(schema, asked ?? defaults, withRoom);
  const [watch] = useState(createWatch);
  const [playing, setPlaying] = useState<G["settings"] | null>(null);
  // While the distances contradict each other, the detector keeps the last that did not.
  const [reach, setReach] = useState(draft.values.reach);
  if (!draft.errorAt("reach") && reach !== draft.values.reach) setReach(draft.values.reach);

  return (
    <>
      <PageHeader
        title={t("title", { name })}
        description={t("lead")}
        back={{ href: "/content", label: content("title") }}
        actions={
          <Button
            icon={Play}
            isDisabled={!draft.settings}
            onPress={() => setPlaying(draft.settings)}
          >
            {t("game.play")}
          </Button>
        }
      />
      {!asked && (
        <Notice tone="attention" className="mb-6">
          {t("unreadable")}
        </Notice>
      )}
      <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_24rem]">
        {playing ? (
          <GameMode
            game={game as Playable<MovementActivity>}
            settings={playing}
            watch={watch}
            onLeave={() => setPlaying(null)}
          />
        ) : (
          <FreeTracking watch={watch} reach={reach} />
        )}
        <div className="space-y-6">
          <Card
            title={t("variables.title")}
            description={t("variables.lead")}
            className="@container"
          >
            <ReachFields
              draft={draft}
              names={["stepMm", "backMm", "sideTurnDeg", "verticalTurnDeg"]}
            />
          </Card>
          <Card title={t("game.title")} description={t("game.lead")} className="@container">
            <div className="space-y-4">
              {children(draft)}
              <ReachFields draft={draft} names={["smallestPercent", "largestPercent"]} />
            </div>
          </Card>
        </div>
      </div>
    </>
  );
}

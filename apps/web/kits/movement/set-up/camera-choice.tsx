import { ArrowLeft, ArrowLeftRight, Check, RotateCw, ShieldCheck } from "lucide-react";
import { SetUpPicture } from "@/activities/space-walking/art/set-up-pictures";
import { Guide } from "@/activities/space-walking/play/sheet";
import { useWalkStrings } from "@/activities/space-walking/play/strings";
import { Action } from "@/shared/play/action";
import type { GameCamera } from "../input/use-camera";
import type { TrackerProblem } from "../tracking/use-tracker";
import { Mirror } from "./mirror";

function CameraList({ camera: { cameras, deviceId, choose } }: { camera: GameCamera }) {
  const t = useWalkStrings();
  if (cameras.length < 2) return null;
  return (
    <fieldset aria-label={t("space.camera.list")} className="flex min-w-0 flex-wrap gap-6">
      {cameras.map((one, index) => (
        <Action
          key={one.deviceId}
          supporter
          aria-pressed={one.deviceId === deviceId}
          className="grow basis-40"
          onActivate={() => choose(one.deviceId)}
        >
          <bdi>{one.label || t("space.camera.number", { number: index + 1 })}</bdi>
        </Action>
      ))}
    </fieldset>
  );
}

interface CameraChoiceProps {
  camera: GameCamera;
  onDone(): void;
  onBack(): void;
}

/** The last screen that needs a touch. */
export function CameraChoice({ camera, onDone, onBack }: CameraChoiceProps) {
  const t = useWalkStrings();
  const { stream } = camera;
  return (
    <Guide
      picture={<Mirror stream={stream} />}
      title={t("space.camera.title")}
      body={t(stream ? "space.camera.body" : "space.camera.allow")}
      detail={
        <>
          <p className="flex items-center gap-2 font-semibold text-primary max-md:justify-center">
            <ShieldCheck className="shrink-0" />
            {t("space.input.camera.note")}
          </p>
          <CameraList camera={camera} />
        </>
      }
    >
      <Action
        icon={Check}
        tone="primary"
        shape="wide"
        scanFirst
        disabled={!stream}
        className="aria-disabled:opacity-60"
        onActivate={onDone}
      >
        {t("space.camera.done")}
      </Action>
      <Action icon={ArrowLeft} onActivate={onBack}>
        {t("app.back")}
      </Action>
    </Guide>
  );
}

interface CameraTroubleProps {
  problem: TrackerProblem;
  onRetry(): void;
  onBack(): void;
}

export function CameraTrouble({ problem, onRetry, onBack }: CameraTroubleProps) {
  const t = useWalkStrings();
  return (
    <Guide
      picture={<SetUpPicture scene="camera_blocked" />}
      title={t(`space.camera.${problem}.title`)}
      body={t(`space.camera.${problem}.body`)}
    >
      <Action icon={RotateCw} tone="primary" scanFirst className="px-6" onActivate={onRetry}>
        {t("app.try_again")}
      </Action>
      <Action icon={ArrowLeftRight} scanFirst className="px-6" onActivate={onBack}>
        {t("space.camera.without")}
      </Action>
    </Guide>
  );
}

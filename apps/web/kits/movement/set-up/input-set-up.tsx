import type { MovementCommand, MovementInput, MovementView } from "@playpath/game-core/movement";
import { ArrowLeftRight, Check, LoaderCircle, Play, ShieldCheck, SkipForward } from "lucide-react";
import { Action } from "@/shared/access/action";
import { Heading } from "@/shared/access/heading";
import { Back, TryAgain } from "@/shared/play/buttons";
import { Ring } from "../art/counters";
import { InputPicture, SetUpPicture, type SetUpScene } from "../art/set-up-pictures";
import type { Advice } from "../input/calibration";
import type { MatLayout } from "../input/mat";
import type { GameCamera } from "../input/use-camera";
import { byAdult, Guide, Lead, PictureChoice, Sheet } from "../parts/sheet";
import { useMovementStrings, useSpoken } from "../parts/strings";
import { CameraVideo } from "../tracking/camera-video";
import { MatSetUp, Practice } from "./practice";

/** The camera's picture, flipped as a mirror would show it. */
function Mirror({ stream }: { stream: MediaStream | null }) {
  return (
    <div
      aria-hidden="true"
      className="grid aspect-4/3 w-full place-items-center overflow-hidden rounded-picture bg-space-haze text-space-suit"
    >
      {stream ? (
        <CameraVideo
          stream={stream}
          disablePictureInPicture
          className="aspect-4/3 w-full -scale-x-100 object-cover"
        />
      ) : (
        <LoaderCircle size={48} className="animate-spin" />
      )}
    </div>
  );
}

function CameraList({ camera: { cameras, deviceId, choose } }: { camera: GameCamera }) {
  const t = useMovementStrings();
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

interface CameraStepProps {
  camera: GameCamera;
  onBack(): void;
}

/** The last screen that needs a touch. */
function CameraChoice({ camera, onDone, onBack }: CameraStepProps & { onDone(): void }) {
  const t = useMovementStrings();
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
      <Back onActivate={onBack} />
    </Guide>
  );
}

const SCENES: Record<Advice | "loading", SetUpScene> = {
  loading: "camera",
  unseen: "out_of_picture",
  too_dark: "too_dark",
  too_near: "move_back",
  too_far: "come_closer",
  too_left: "move_to_middle",
  too_right: "move_to_middle",
  good: "stand_still",
};

/** Light, distance and standing still, in type that can be read from two metres. */
function FindPlace({ camera, onBack }: CameraStepProps) {
  const placing = camera.progress?.stage === "placing" ? camera.progress : null;
  const t = useMovementStrings();
  const advice = camera.status === "tracking" && placing ? placing.advice : "loading";
  const words = t(`space.place.${advice}`);
  useSpoken(words);
  const skippable = advice !== "loading" && advice !== "unseen" && advice !== "good";
  return (
    <Sheet className="flex flex-col gap-4 sm:gap-6">
      <div aria-live="polite">
        <Heading className="text-balance text-center font-bold text-[length:clamp(2rem,9vmin,5rem)] leading-tight">
          {words}
        </Heading>
      </div>
      <div className="grid grid-cols-2 items-center gap-6 md:not-enlarged:grid-cols-[1fr_1fr_auto]">
        <div className="relative">
          <SetUpPicture scene={SCENES[advice]} />
          {advice === "good" && placing && (
            <div className="absolute end-2 top-2 aspect-square w-1/3">
              <Ring fills total={1} remaining={1 - placing.stillness} className="size-full" />
            </div>
          )}
        </div>
        <Mirror stream={camera.stream} />
        <div className="col-span-2 flex gap-6 *:grow md:not-enlarged:col-span-1 md:not-enlarged:flex-col">
          <Action
            supporter
            icon={SkipForward}
            disabled={!skippable}
            className="aria-disabled:opacity-45"
            onActivate={camera.skip}
          >
            {t("space.skip")}
          </Action>
          <Back onActivate={onBack} />
        </div>
      </div>
    </Sheet>
  );
}

/** The screens of choosing and setting up an input, which the rules know nothing of. */
export type SetUpStep = "choose" | MovementInput | "floor_mat" | "calibrate" | "return";

/** A mat becomes a pad if the adult says that it is not on the floor. */
const CHOICES = ["camera", "supporter", "mat", "keys"] as const;

function InputChoice({ onChoose }: { onChoose(input: MovementInput): void }) {
  const t = useMovementStrings();
  return (
    <Sheet className="flex flex-col gap-4 text-center tight:gap-2 sm:not-tight:gap-8">
      <Lead title={t("space.input.title")} />
      <div className="grid grid-cols-2 gap-apart @xl:grid-cols-4">
        {CHOICES.map((input) => (
          <PictureChoice
            key={input}
            picture={
              <InputPicture
                input={input}
                className="mb-1 max-h-[16dvh] w-full enlarged:max-w-32 [@media(height<20rem)]:hidden"
              />
            }
            label={t(`space.input.${input}`)}
            note={t(`space.input.${input}.note`)}
            onActivate={() => onChoose(input)}
          />
        ))}
      </div>
    </Sheet>
  );
}

interface InputSetUpProps {
  view: MovementView;
  step: SetUpStep;
  camera: GameCamera;
  go(step: SetUpStep): void;
  send(command: MovementCommand): void;
  onMat(layout: MatLayout | null): void;
  onPause(): void;
}

/** From the choice of an input to the countdown. */
export function InputSetUp({ view, step, camera, go, send, onMat, onPause }: InputSetUpProps) {
  const t = useMovementStrings();
  const onBack = () => go("choose");
  const start = (input: MovementInput) => send({ type: "ready", input, thresholds: null });

  if (step === "choose") return <InputChoice onChoose={go} />;
  if (step === "mat") {
    return (
      <Guide
        picture={<InputPicture input="mat" />}
        title={t("space.floor.title")}
        body={t("space.floor.body")}
      >
        <Action tone="primary" className="basis-32" {...byAdult(() => go("floor_mat"))}>
          {t("space.floor.yes")}
        </Action>
        <Action className="basis-32" onActivate={() => go("pad")}>
          {t("space.floor.no")}
        </Action>
        <Back onActivate={onBack} />
      </Guide>
    );
  }
  if (step === "floor_mat" || step === "pad") {
    const onDone = (layout: MatLayout | null) => {
      onMat(layout);
      start(step === "pad" ? "pad" : "mat");
    };
    return <MatSetUp view={view} {...{ onDone, onBack, onPause }} />;
  }
  if (step === "supporter" || step === "keys") {
    return (
      <Guide
        picture={<InputPicture input={step} />}
        title={t(`space.input.${step}`)}
        body={t(`space.input.${step}.how`)}
        detail={step === "keys" && <p className="text-muted">{t("space.keys.note")}</p>}
      >
        <Action icon={Play} tone="primary" shape="wide" scanFirst onActivate={() => start(step)}>
          {t("ready.start")}
        </Action>
        <Back onActivate={onBack} />
      </Guide>
    );
  }

  const { problem, progress } = camera;
  if (problem) {
    return (
      <Guide
        picture={<SetUpPicture scene="camera_blocked" />}
        title={t(`space.camera.${problem}.title`)}
        body={t(`space.camera.${problem}.body`)}
      >
        <TryAgain
          tone="primary"
          shape="square"
          scanFirst
          className="px-6"
          onActivate={camera.retry}
        />
        <Action icon={ArrowLeftRight} scanFirst className="px-6" onActivate={onBack}>
          {t("space.camera.without")}
        </Action>
      </Guide>
    );
  }
  if (step === "camera") {
    return <CameraChoice camera={camera} onDone={() => go("calibrate")} onBack={onBack} />;
  }
  if (progress?.stage === "practice") return <Practice {...progress} />;
  return <FindPlace camera={camera} onBack={onBack} />;
}

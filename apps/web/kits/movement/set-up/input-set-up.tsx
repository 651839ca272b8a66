import type { MovementCommand, MovementInput, MovementView } from "@playpath/game-core/movement";
import { ArrowLeftRight, Play, RotateCw } from "lucide-react";
import { Action } from "@/shared/access/action";
import { InputPicture, SetUpPicture } from "../art/set-up-pictures";
import type { MatLayout } from "../input/mat";
import type { GameCamera } from "../input/use-camera";
import { Back, byAdult, Guide, Lead, PictureChoice, Sheet } from "../parts/sheet";
import { useMovementStrings } from "../parts/strings";
import { CameraChoice, FindPlace } from "./camera";
import { MatSetUp, Practice } from "./practice";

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
        <Action icon={RotateCw} tone="primary" scanFirst className="px-6" onActivate={camera.retry}>
          {t("app.try_again")}
        </Action>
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

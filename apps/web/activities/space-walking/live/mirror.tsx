import type { SpaceWalking, WalkView } from "@playpath/game-core/space-walking";
import { type ReactNode, useEffect, useState } from "react";
import { Dizziness } from "@/kits/movement/set-up/dizziness";
import { SafetyCheck } from "@/kits/movement/set-up/safety-check";
import { type MirrorProps, shifted } from "@/shared/preview/mirrored";
import { SetUpPicture } from "../art/set-up-pictures";
import { Frame } from "../play/frame";
import { Incident } from "../play/incident";
import { PauseSheet } from "../play/pause-sheet";
import { Round } from "../play/round";
import { Guide } from "../play/sheet";
import { useWalkStrings } from "../play/strings";
import { WalkStage } from "../play/walk-stage";
import { AT_REST, createFollow, type Stance } from "../scene/follow";

const ignore = () => {};
const INERT = { onPause: ignore, onCarryOn: ignore, onStop: ignore, onIncident: ignore };

const ON_TILE = { forward: { z: -1 }, back: { z: 1 }, left: { x: -1 }, right: { x: 1 } };

/** No pose leaves the device, so the astronaut stands where the rules last knew the player to be. */
const stanceIn = ({ cue }: WalkView): Stance =>
  cue?.out && cue.movement.kind === "step"
    ? { ...AT_REST, ...ON_TILE[cue.movement.direction] }
    : AT_REST;

/** The game's screens without their camera. Set-up, which the rules know nothing of, is one page. */
export function WalkMirror({ view: sent, shiftMs }: MirrorProps<SpaceWalking>) {
  const t = useWalkStrings();
  const [follow] = useState(createFollow);
  useEffect(() => follow.set(stanceIn(sent)), [follow, sent]);
  const view = {
    ...sent,
    clock: { ...sent.clock, since: shifted(sent.clock.since, shiftMs) },
    countdownEnds: shifted(sent.countdownEnds, shiftMs),
  };
  const { phase } = view;

  function page(): ReactNode {
    if (phase === "countdown" || phase === "round") return <Round view={view} />;
    if (phase === "space" || phase === "adult") return <SafetyCheck check={phase} send={ignore} />;
    if (phase === "rating_before" || phase === "rating_after") {
      return <Dizziness phase={phase} askingAdult={view.askingAdult} send={ignore} />;
    }
    if (phase === "paused") {
      const inert = { send: ignore, onCarryOn: ignore, onChangeInput: ignore };
      return <PauseSheet cause={view.pausedBy} problem={null} {...inert} />;
    }
    return (
      <Guide picture={<SetUpPicture scene="stand_still" />} title={t("space.input.title")}>
        {null}
      </Guide>
    );
  }

  if (view.reporting) return <Incident inGame send={ignore} />;
  return (
    <Frame paused={phase === "paused"} aid={null} {...INERT}>
      {page()}
      <WalkStage view={view} practice={null} follow={follow} flat />
    </Frame>
  );
}

import type { GameTypes, MovementActivity } from "@playpath/game-core/movement";
import { type ReactNode, useEffect, useState } from "react";
import { type MirrorProps, shifted } from "@/shared/preview/channel";
import { SetUpPicture } from "../art/set-up-pictures";
import { AT_REST, createFollow } from "../input/follow";
import { Guide } from "../parts/sheet";
import { useMovementStrings } from "../parts/strings";
import { Frame, PauseSheet } from "./frame";
import { Incident } from "./incident";
import { pageOfPhase, type Scene } from "./round";

const ignore = () => {};
const INERT = { onPause: ignore, onCarryOn: ignore, onStop: ignore, onIncident: ignore };

/** A game's screens without their camera. Set-up, which the rules know nothing of, is one page. */
export const movementMirror = <G extends GameTypes>(scene: Scene<G>) =>
  function MovementMirror({ view: sent, shiftMs }: MirrorProps<MovementActivity<G>>) {
    const t = useMovementStrings();
    const [follow] = useState(createFollow);
    useEffect(() => follow.set({ ...AT_REST, ...scene.stanceIn(sent) }), [follow, sent]);
    const view = {
      ...sent,
      clock: { ...sent.clock, since: shifted(sent.clock.since, shiftMs) },
      countdownEnds: shifted(sent.countdownEnds, shiftMs),
    };
    const paused = view.phase === "paused";

    function page(): ReactNode {
      const inert = { send: ignore, onCarryOn: ignore, onChangeInput: ignore };
      if (paused) return <PauseSheet cause={view.pausedBy} problem={null} {...inert} />;
      return (
        pageOfPhase({ scene, view, send: ignore }) ?? (
          <Guide picture={<SetUpPicture scene="stand_still" />} title={t("space.input.title")}>
            {null}
          </Guide>
        )
      );
    }

    if (view.reporting) return <Incident inGame send={ignore} />;
    return (
      <Frame paused={paused} aid={null} {...INERT}>
        {page()}
        <div className="isolate min-h-0 flex-1">
          <scene.Stage view={view} practice={null} follow={follow} send={ignore} flat />
        </div>
      </Frame>
    );
  };

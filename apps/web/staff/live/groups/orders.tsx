import type { RoomAction, RoomView } from "@playpath/game-core/cards/online";
import { Button } from "@playpath/ui";
import { DoorClosed, Pause, Play, Square } from "lucide-react";
import { useTranslations } from "next-intl";
import { useJustChanged } from "../use-just-changed";

export interface LeaderProps {
  view: RoomView;
  /** Only a learner's stop can be ordered without a connection: any other order would land too late. */
  live: boolean;
  give(action: RoomAction): void;
}

export function Orders({ view, live, give }: LeaderProps) {
  const t = useTranslations("groups.room");
  const { phase, seats, match, round } = view;
  const justToggled = useJustChanged(match?.paused === true);
  const justEnded = useJustChanged(phase === "playing");
  if (phase === "playing") {
    const type = match?.paused ? "resume" : "pause";
    return (
      <>
        <Button
          icon={match?.paused ? Play : Pause}
          isDisabled={!live}
          isPending={justToggled}
          onPress={() => give({ type })}
        >
          {t(type)}
        </Button>
        <Button
          key="finish"
          icon={Square}
          variant="danger"
          isDisabled={!live}
          onPress={() => give({ type: "finish" })}
        >
          {t("finish")}
        </Button>
      </>
    );
  }
  const someone = seats.some(
    ({ label, status }) => label.kind === "learner" && status === "present",
  );
  // Close is not where Finish was, so that a second press cannot close the group.
  return (
    <>
      <Button
        key="close"
        icon={DoorClosed}
        isDisabled={!live || justEnded}
        onPress={() => give({ type: "close" })}
      >
        {t("close")}
      </Button>
      <Button
        icon={Play}
        variant="primary"
        isDisabled={!live || !someone || justEnded}
        isPending={phase === "starting"}
        onPress={() => give({ type: "start" })}
      >
        {t(round === 0 ? "start" : "again")}
      </Button>
    </>
  );
}

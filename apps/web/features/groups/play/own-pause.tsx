import { Pause, Play, Square } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useStrings } from "@/features/play/content/strings";
import { Action } from "@/features/play/screens/action";
import { Emblem, Message } from "@/features/play/screens/message";
import { useBackButton } from "@/features/play/use-back-button";
import { useSetStrings } from "@/features/set/board/card-name";

/** The browser's Back pauses this learner alone. They keep their seat, and the others play on. */
export function OwnPause({ onStop, children }: { onStop(): void; children: ReactNode }) {
  const t = useSetStrings();
  const shell = useStrings();
  const [paused, setPaused] = useState(false);
  useBackButton(() => setPaused(true));
  if (!paused) return children;
  return (
    <Message
      emblem={<Emblem icon={Pause} />}
      title={shell("pause.title")}
      body={t("set.room.goes_on")}
    >
      <Action icon={Play} tone="primary" shape="wide" scanFirst onActivate={() => setPaused(false)}>
        {shell("pause.carry_on")}
      </Action>
      <Action icon={Square} urgent onActivate={onStop}>
        {shell("game.stop")}
      </Action>
    </Message>
  );
}

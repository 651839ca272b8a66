import { Pause, Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSetStrings } from "@/kits/cards/board/card-name";
import { Stop } from "@/learner/screens/try-again";
import { Action } from "@/shared/access/action";
import { Emblem, Message } from "@/shared/play/message";
import { useBackButton } from "@/shared/play/use-back-button";
import { useStrings } from "@/shared/speech/strings";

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
      <Stop onActivate={onStop} />
    </Message>
  );
}

import { type More, more } from "@playpath/game-core/example";
import { Action } from "@/shared/access/action";
import { useVoice } from "@/shared/access/use-voice";
import { Frame } from "@/shared/play/frame";
import type { Playable, ScreenProps } from "@/shared/play/playable";

/** An activity that is shipped has a file of strings in each locale, and reads it by `useStrings`. */
const ASK = "Which has more?";

const dotsOf = (count: number) => "●".repeat(count);

export function MoreScreen({ view, send }: ScreenProps<More>) {
  const { say } = useVoice();
  return (
    <Frame
      progress={{ done: view.trial - 1, total: view.trials }}
      paused={view.phase === "paused"}
      fits={() => true}
      strip={ASK}
      panel={null}
      onReplay={() => say(ASK)}
      send={send}
    >
      {() => (
        <div className="flex h-full items-center justify-center gap-6">
          {view.dots.map((count, card) => (
            <Action
              key={count}
              shape="wide"
              scanFirst
              onActivate={() => send({ type: "choose", card })}
            >
              {dotsOf(count)}
            </Action>
          ))}
        </div>
      )}
    </Frame>
  );
}

export const playableExample: Playable<More> = {
  rules: more,
  strings: { "example.title": "More" },
  cover: async () => ({ art: dotsOf(3), caption: "" }),
  begin: () => ({ type: "begin" }),
  Screen: MoreScreen,
  interruption: ({ phase }) => (phase === "paused" ? phase : null),
};

import type { SetTherapy } from "@playpath/game-core/set";
import { Lightbulb } from "lucide-react";
import { useState } from "react";
import { useAccessProfile } from "@/features/access/profile";
import type { ScreenProps } from "@/features/play/playable";
import { Action } from "@/features/play/screens/action";
import { Frame } from "@/features/play/screens/frame";
import { useSetStrings } from "../board/card-name";
import { Explanation } from "./explanation";
import { Instruction } from "./instruction";
import { type ObservedMode, Panel } from "./panel";
import styles from "./screen.module.css";
import { Standing } from "./standing";
import { Strip } from "./strip";
import { Table } from "./table";
import { useEffects } from "./use-effects";
import { useNarration } from "./use-narration";

export function SetScreen({ view, send }: ScreenProps<SetTherapy>) {
  const t = useSetStrings();
  const { highContrast, largeCards, reducedMotion } = useAccessProfile();
  const { note, replayed, replay } = useNarration(view);
  useEffects(view);
  // Kept outside the panel, so that closing it does not change how later entries are recorded.
  const [mode, setMode] = useState<ObservedMode>("pointing");
  const [rows, setRows] = useState<number[][]>([]);
  const { puzzle } = view;
  const verdict = puzzle?.feedback?.verdict;
  const appearance = {
    ...view.appearance,
    highContrast,
    reducedMotion,
    cardSize: largeCards ? "large" : "medium",
  } as const;

  return (
    <Frame
      progress={{ done: view.boardsDone, total: view.boardsInAll }}
      paused={view.paused}
      send={send}
      onReplay={replay}
      strip={note && <Strip key={replayed} {...note} />}
      panel={<Panel {...{ view, rows, mode, send }} onMode={setMode} />}
    >
      {puzzle && (
        <div className={styles.stage} data-presentation={puzzle.presentation}>
          <Instruction task={puzzle.task} replayed={replayed} className={styles.instruction} />
          <div className={styles.table}>
            <Table
              {...{ puzzle, appearance, send }}
              onArranged={setRows}
              locked={view.phase !== "searching"}
            />
          </div>
          <Standing view={view} className={styles.standing} />
          {view.hasHints && (
            <Action
              icon={Lightbulb}
              tone={puzzle.hintOffered ? "primary" : "plain"}
              disabled={!puzzle.canHint}
              onActivate={() => send({ type: "hint", presentation: puzzle.presentation })}
              className={`${styles.hint} aria-disabled:opacity-45`}
            >
              {t("set.therapy.hint")}
            </Action>
          )}
          {puzzle.feedback && (verdict === "wrong" || verdict === "shown") && (
            <Explanation
              key={verdict}
              claimed={puzzle.feedback.cards}
              dealt={[...puzzle.given, ...puzzle.cards]}
              appearance={appearance}
              onNext={() => send({ type: "continue", presentation: puzzle.presentation })}
            />
          )}
        </div>
      )}
    </Frame>
  );
}

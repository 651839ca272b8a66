import type { Concepts, ConceptView } from "@playpath/game-core/concepts";
import clsx from "clsx";
import { useEffect, useEffectEvent, useState } from "react";
import { Heading } from "@/features/access/heading";
import { useStrings } from "@/features/play/content/strings";
import type { ScreenProps } from "@/features/play/playable";
import { Frame } from "@/features/play/screens/frame";
import { hush, speak, watchVoice } from "@/features/play/speech";
import { materialsOf } from "./materials";
import { Panel } from "./panel";
import { Strip } from "./strip";
import { Table } from "./table";

/** The key of the words that belong to this moment. */
function wordsOf({ trial, paused }: ConceptView): string | null {
  if (!trial || paused) return null;
  return trial.feedback?.messageKey ?? trial.cue?.messageKey ?? trial.instructionKey;
}

export function ConceptScreen({ view, content, pictures, send }: ScreenProps<Concepts>) {
  const t = useStrings();
  const materials = materialsOf(content, pictures);
  const { trial, paused } = view;
  const say = (text: string) => view.instructionForm === "spoken" && speak(text, content.language);

  const words = wordsOf(view);
  const moment = `${trial?.presentation} ${words}`;
  const sayWords = () => words && say(materials.text(words));
  const onMoment = useEffectEvent(() => (paused ? hush() : sayWords()));
  useEffect(() => void onMoment(), [moment, paused]);
  useEffect(() => hush, []);
  useEffect(
    () => watchVoice(content.language, (available) => send({ type: "voice", available })),
    [content.language, send],
  );

  // Replay shows as well as sounds, for a learner who does not hear it.
  const [replay, setReplay] = useState({ moment: "", count: 0 });
  const replayed = replay.moment === moment ? replay.count : 0;
  function onReplay(): void {
    setReplay({ moment, count: replayed + 1 });
    if (paused) say(t("pause.title"));
    sayWords();
    if (trial) send({ type: "replay", presentation: trial.presentation });
  }

  const note = trial?.feedback ?? { kind: "cue" as const, messageKey: trial?.cue?.messageKey };
  return (
    <Frame
      progress={{ done: view.trialsDone, total: view.trialsInAll }}
      paused={paused}
      send={send}
      onReplay={onReplay}
      strip={
        note.messageKey && (
          <Strip key={replayed} kind={note.kind} message={materials.text(note.messageKey)} />
        )
      }
      panel={(uncover) => (
        <Panel
          view={view}
          materials={materials}
          send={(input) => {
            send(input);
            if (input.type !== "prompt") uncover();
          }}
        />
      )}
    >
      {trial && (
        <div
          key={trial.presentation}
          data-presentation={trial.presentation}
          className="flex size-full flex-col gap-4"
        >
          <Heading
            className={clsx(
              "flex min-h-[2lh] shrink-0 items-center justify-center text-balance text-center font-bold lg:min-h-14",
              trial.scene ? "text-xl/tight sm:text-3xl" : "text-2xl/tight sm:text-4xl",
              "[@media(height<32rem)]:min-h-0 [@media(height<32rem)]:text-xl",
            )}
          >
            <span key={replayed} className={clsx(replayed > 0 && "animate-rise-in text-primary")}>
              {materials.text(trial.instructionKey)}
            </span>
          </Heading>
          <Table trial={trial} materials={materials} send={send} />
        </div>
      )}
    </Frame>
  );
}

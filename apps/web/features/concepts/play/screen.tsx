import type { Concepts } from "@playpath/game-core/concepts";
import clsx from "clsx";
import { Heading } from "@/features/access/heading";
import { useAccessProfile } from "@/features/access/profile";
import type { ScreenProps } from "@/features/play/playable";
import { Frame } from "@/features/play/screens/frame";
import { RecordedWords } from "@/features/play/use-voice";
import { materialsOf } from "./materials";
import { Panel } from "./panel";
import { useObservedMode } from "./panel-responses";
import { recordedWords } from "./recorded-words";
import { Strip } from "./strip";
import { Table } from "./table";
import { TrialBoard } from "./trial-board";
import { useNarration } from "./use-narration";

export function ConceptScreen(props: ScreenProps<Concepts>) {
  return (
    <RecordedWords value={recordedWords(props.content, props.pictures)}>
      <NarratedScreen {...props} />
    </RecordedWords>
  );
}

function NarratedScreen({ view, content, pictures, ownBoard, send }: ScreenProps<Concepts>) {
  const { method } = useAccessProfile();
  const materials = materialsOf(content, pictures);
  const { note, written, noteWritten, replayed, replay } = useNarration(view, materials, send);
  const observed = useObservedMode();
  const { trial } = view;

  return (
    <Frame
      progress={{ done: view.trialsDone, total: view.trialsInAll }}
      paused={view.paused}
      send={send}
      onReplay={replay}
      strip={
        note && (
          <Strip
            key={replayed}
            kind={trial?.feedback?.kind ?? "cue"}
            message={note}
            written={noteWritten}
          />
        )
      }
      panel={<Panel {...{ view, materials, observed, send }} />}
    >
      {trial && (
        <div
          key={trial.presentation}
          data-presentation={trial.presentation}
          className={clsx("flex min-h-full flex-col", !written && "max-md:pt-4")}
        >
          <Heading
            className={clsx(
              written ? "mb-4" : "sr-only",
              "shrink-0 text-balance text-center font-bold",
              trial.scene ? "text-xl/tight sm:text-3xl/tight" : "text-2xl/tight sm:text-4xl/tight",
              "[@media(height<32rem)]:text-xl",
            )}
          >
            <span key={replayed} className={clsx(replayed > 0 && "animate-rise-in text-primary")}>
              {materials.text(trial.instructionKey)}
            </span>
          </Heading>
          {/* A learner's own board is tall, so it stands beside the cards where there is room. */}
          <div className="flex grow flex-col gap-6 landscape:has-data-own-board:grid landscape:has-data-own-board:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
            <Table {...{ trial, materials, send }} refusal={trial.canRefuse && method !== "aac"} />
            {method === "aac" && (
              <div className="flex flex-col justify-center gap-2">
                <TrialBoard {...{ trial, materials, ownBoard, send }} />
              </div>
            )}
          </div>
        </div>
      )}
    </Frame>
  );
}

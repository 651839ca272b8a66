import type { LanguageGame } from "@playpath/game-core/language";
import clsx from "clsx";
import { Heading } from "@/shared/access/heading";
import { RecordedWords } from "@/shared/access/use-voice";
import { Fitted } from "@/shared/fit/fitted";
import { Frame } from "@/shared/play/frame";
import type { ScreenProps } from "@/shared/play/playable";
import { useObservedMode } from "@/shared/play/supporter-panel";
import { arrangeTrial, fits, ownPagesFor } from "./arrangement";
import { materialsOf, recordedWords } from "./materials";
import { Strip, useNarration } from "./narration";
import { Panel } from "./panel";
import { Table, TrialBoard } from "./table";

export function ConceptScreen(props: ScreenProps<LanguageGame>) {
  return (
    <RecordedWords value={recordedWords(props.content, props.pictures)}>
      <NarratedScreen {...props} />
    </RecordedWords>
  );
}

function NarratedScreen({ view, content, pictures, ownBoard, send }: ScreenProps<LanguageGame>) {
  const materials = materialsOf(content, pictures);
  const { note, written, noteWritten, replayed, replay } = useNarration(view, materials, send);
  const observed = useObservedMode();
  const { trial } = view;

  return (
    <Frame
      progress={{ done: view.trialsDone, total: view.trialsInAll }}
      paused={view.paused}
      fits={(stage) => fits(view, stage, ownBoard)}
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
      {(stage) => {
        const arrangement = trial && arrangeTrial(trial, stage, ownBoard);
        if (!trial || !arrangement) return null;
        const { board } = arrangement;
        return (
          <div
            key={trial.presentation}
            data-presentation={trial.presentation}
            className="flex size-full touch-none flex-col"
          >
            <Fitted
              as="div"
              leastPx={14}
              style={{ height: arrangement.instruction }}
              className="items-center-safe grid shrink-0 pb-1 text-2xl/[1.15] sm:not-tight:text-4xl/[1.15]"
            >
              <Heading
                className={clsx("text-balance text-center font-bold", !written && "sr-only")}
              >
                <span
                  key={replayed}
                  className={clsx(replayed > 0 && "animate-rise-in text-primary")}
                >
                  {materials.text(trial.instructionKey)}
                </span>
              </Heading>
            </Fitted>
            <div
              className={clsx(
                "flex grow items-center justify-center gap-apart",
                !board?.beside && "flex-col",
              )}
            >
              <Table {...{ trial, materials, arrangement, send }} />
              {board && (
                <TrialBoard
                  {...{ trial, materials, send }}
                  own={ownPagesFor(trial, ownBoard)}
                  layout={board}
                />
              )}
            </div>
          </div>
        );
      }}
    </Frame>
  );
}

import type { Input } from "@playpath/game-core";
import {
  type ConceptView,
  type LanguageGame,
  NO_RESPONSE,
  OTHER_REQUEST,
  scoringOf,
  teaches,
} from "@playpath/game-core/language";
import clsx from "clsx";
import { Lightbulb } from "lucide-react";
import { Heading } from "@/shared/access/heading";
import { useAccessProfile } from "@/shared/access/profile";
import { RecordedWords } from "@/shared/access/use-voice";
import { Fitted } from "@/shared/fit/fitted";
import { CardGrid, usePlaces } from "@/shared/play/card-places";
import { FeedbackNote } from "@/shared/play/feedback-note";
import { Frame } from "@/shared/play/frame";
import type { ScreenProps } from "@/shared/play/playable";
import {
  DistressOption,
  LevelOptions,
  ModeOptions,
  type Observed,
  PanelGroup,
  PanelOption,
  PromptOptions,
  UndoOption,
  useObservedMode,
} from "@/shared/play/supporter-panel";
import { useStrings } from "@/shared/speech/strings";
import { arrangeTrial, fits, ownPagesFor } from "./arrangement";
import { type Materials, materialsOf, Picture, recordedWords } from "./materials";
import { NOTE_LOOKS, useNarration } from "./narration";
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
          <FeedbackNote
            key={replayed}
            {...NOTE_LOOKS[trial?.feedback?.kind ?? "cue"]}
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

interface PanelProps {
  view: ConceptView;
  materials: Materials;
  observed: Observed;
  send(input: Input<LanguageGame>): void;
}

/** What the learner did. The way of answering stays chosen, so that an entry is one press. */
function PanelResponses({ view, materials: { text, picture }, observed, send }: PanelProps) {
  const t = useStrings();

  const { trial } = view;
  const entry = { presentation: trial?.presentation ?? 0, mode: observed.mode };
  const closed = view.phase !== "awaiting" || view.paused;
  const cards = view.paused ? [] : (trial?.cards ?? []);
  const places = usePlaces();
  // A low panel has no room for two rows of cards above the other responses at their usual size.
  const stacked = places.some(({ row }) => row > 0);

  const isUse = scoringOf(view) === "use";
  const response = (label: string, input: Input<LanguageGame>) => (
    <PanelOption disabled={closed} onActivate={() => send(input)}>
      {label}
    </PanelOption>
  );
  const observation = (seen: typeof OTHER_REQUEST | typeof NO_RESPONSE) =>
    response(t(`panel.${seen}`), { type: "observe", response: seen, ...entry });

  function option(index: number) {
    const card = cards[index];
    if (!card) return null;
    return (
      <PanelOption
        key={`${entry.presentation} ${card.assetKey}`}
        aria-label={`${t("panel.card", { number: index + 1 })}: ${text(card.labelKey)}`}
        disabled={closed}
        onActivate={() => send({ type: "select", index, ...entry })}
        className={clsx("h-16 tight:h-13", stacked && "@max-xs:tight:h-10 @max-xs:tight:min-h-10")}
      >
        <Picture
          src={picture(card.assetKey)}
          className="size-14 min-w-0 rounded-md object-contain tight:h-full tight:w-10"
        />
      </PanelOption>
    );
  }

  return (
    <>
      <PanelGroup title={t("panel.chose")} columns={1}>
        <div className={clsx("grid grid-cols-1 gap-1.5", stacked && "@xs:tight:grid-cols-2")}>
          <div className="min-h-16 tight:min-h-13">
            <CardGrid cards={[...cards.keys()]} places={places}>
              {option}
            </CardGrid>
          </div>
          <div
            className={clsx(
              "grid auto-cols-fr grid-cols-2 gap-1.5 tight:[&_svg]:hidden",
              !stacked && "@xs:tight:grid-flow-col @xs:tight:grid-cols-none",
            )}
          >
            {isUse && response(t("panel.refused"), { type: "refuse", ...entry })}
            {isUse && observation(OTHER_REQUEST)}
            {observation(NO_RESPONSE)}
            <UndoOption canUndo={view.canUndo} send={send} />
          </div>
        </div>
      </PanelGroup>
      <ModeOptions {...observed} />
    </>
  );
}

/** Drawn from the learner's view, which does not hold the answer. */
function Panel(props: PanelProps) {
  const t = useStrings();
  const { view, send } = props;
  const { trial, level, topLevel } = view;
  // A phone shows only the top of the panel, so what this supporter needs most comes first.
  const scores = useAccessProfile().method === "supporter";
  const presentation = trial?.presentation ?? 0;

  return (
    <>
      {scores && <PanelResponses {...props} />}
      <PromptOptions
        given={trial?.promptLevel}
        weakest={trial?.cue?.prompt}
        disabled={view.phase !== "awaiting"}
        onGive={(level) => send({ type: "prompt", presentation, level })}
      />

      <div className="flex gap-1.5 *:flex-1">
        {teaches(view) && (
          <PanelOption
            icon={Lightbulb}
            disabled={!trial?.canHint}
            onActivate={() => send({ type: "hint", presentation })}
          >
            {t("panel.hint")}
          </PanelOption>
        )}
        <DistressOption send={send} />
      </div>

      {!scores && <PanelResponses {...props} />}
      {topLevel !== null && <LevelOptions {...{ level, topLevel, send }} />}
    </>
  );
}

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
import { useAccessProfile } from "@/shared/access/profile";
import { CardGrid, usePlaces } from "@/shared/play/card-places";
import {
  DistressOption,
  LevelOptions,
  ModeOptions,
  type Observed,
  PanelGroup,
  PanelOption,
  PromptOptions,
  UndoOption,
} from "@/shared/play/supporter-panel";
import { useStrings } from "@/shared/speech/strings";
import { type Materials, Picture } from "./materials";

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
            {scoringOf(view) === "use" && (
              <>
                <PanelOption
                  disabled={closed}
                  onActivate={() => send({ type: "refuse", ...entry })}
                >
                  {t("panel.refused")}
                </PanelOption>
                <PanelOption
                  disabled={closed}
                  onActivate={() => send({ type: "observe", response: OTHER_REQUEST, ...entry })}
                >
                  {t("panel.other_request")}
                </PanelOption>
              </>
            )}
            <PanelOption
              disabled={closed}
              onActivate={() => send({ type: "observe", response: NO_RESPONSE, ...entry })}
            >
              {t("panel.no_response")}
            </PanelOption>
            <UndoOption canUndo={view.canUndo} send={send} />
          </div>
        </div>
      </PanelGroup>
      <ModeOptions {...observed} />
    </>
  );
}

/** Drawn from the learner's view, which does not hold the answer. */
export function Panel(props: PanelProps) {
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

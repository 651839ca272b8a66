import { type ConceptInput, type ConceptView, PROMPT_LEVELS } from "@playpath/game-core/concepts";
import { Lightbulb, Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Control, type ControlProps } from "@/features/access/control";
import { useStrings } from "@/features/play/content/strings";
import type { Materials } from "./materials";
import { Picture } from "./picture";

function Option(props: ControlProps) {
  return (
    <Control
      {...props}
      className="flex min-h-11 min-w-11 cursor-pointer items-center justify-center gap-2 rounded-base border border-line-strong/60 p-1 font-semibold text-sm/tight hover:border-line-strong aria-disabled:cursor-default aria-disabled:opacity-45 aria-pressed:border-primary aria-pressed:bg-primary aria-pressed:text-card"
    />
  );
}

function Group({
  title,
  columns,
  children,
}: {
  title: string;
  columns: number;
  children: ReactNode;
}) {
  return (
    <fieldset>
      <legend className="mb-1 text-muted text-sm">{title}</legend>
      <div
        className="grid gap-2"
        style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
      >
        {children}
      </div>
    </fieldset>
  );
}

interface PanelProps {
  view: ConceptView;
  materials: Materials;
  send(input: ConceptInput): void;
}

/** Drawn from the learner's view, which does not hold the answer. */
export function Panel({ view, materials: { text, picture }, send }: PanelProps) {
  const t = useStrings();
  const { trial, level, topLevel } = view;
  const presentation = trial?.presentation ?? 0;
  const closed = view.phase !== "awaiting";
  const cards = view.paused ? [] : (trial?.cards ?? []);
  // The help that the screen has given cannot be taken back.
  const weakest = trial?.cue ? PROMPT_LEVELS.indexOf(trial.cue.prompt) : 0;

  return (
    <>
      <Group title={t("panel.prompt")} columns={4}>
        {PROMPT_LEVELS.map((prompt, strength) => (
          <Option
            key={prompt}
            aria-pressed={trial?.promptLevel === prompt}
            disabled={closed || strength < weakest}
            onActivate={() => send({ type: "prompt", presentation, level: prompt })}
          >
            {t(`prompt.${prompt}`)}
          </Option>
        ))}
      </Group>
      <Option disabled={!trial?.canHint} onActivate={() => send({ type: "hint", presentation })}>
        <Lightbulb size={18} />
        {t("panel.hint")}
      </Option>

      {topLevel !== null && (
        <Group title={t("panel.level", { level, top: topLevel })} columns={2}>
          <Option
            disabled={level <= 1}
            onActivate={() => send({ type: "override", level: level - 1 })}
          >
            <Minus size={18} />
            {t("panel.easier")}
          </Option>
          <Option
            disabled={level >= topLevel}
            onActivate={() => send({ type: "override", level: level + 1 })}
          >
            <Plus size={18} />
            {t("panel.harder")}
          </Option>
        </Group>
      )}

      <Group title={t("panel.pointed")} columns={4}>
        {cards.map(({ assetKey, labelKey }, index) => (
          <Option
            key={`${presentation} ${assetKey}`}
            aria-label={`${t("panel.card", { number: index + 1 })}: ${text(labelKey)}`}
            disabled={closed}
            onActivate={() => send({ type: "select", presentation, index, mode: "pointing" })}
          >
            <Picture src={picture(assetKey)} className="max-h-20 rounded-md" />
          </Option>
        ))}
      </Group>
      {trial?.canRefuse && (
        <Option
          disabled={closed || view.paused}
          onActivate={() => send({ type: "refuse", presentation, mode: "observed" })}
        >
          {t("panel.refused")}
        </Option>
      )}
    </>
  );
}

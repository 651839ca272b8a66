import { type CommonInput, PROMPT_LEVELS, type PromptLevel } from "@playpath/game-core";
import clsx from "clsx";
import { HeartCrack, type LucideIcon, Minus, Plus, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Control, type ControlProps } from "@/shared/access/control";
import { type Box, over } from "@/shared/fit/page";
import { useStrings } from "@/shared/speech/strings";

/** In a lower panel, the responses would be pushed out of view by its title and spacing. */
const ROOMY_PX = 400;

/** Beside or under the stage, never over it. The learner's text size is not the supporter's. */
export function SupporterPanel({ box, children }: { box: Box; children: ReactNode }) {
  const t = useStrings();
  return (
    <div style={over(box)} data-tight={box.height < ROOMY_PX || undefined}>
      <section
        aria-label={t("panel.title")}
        data-text-scale={100}
        className="@container flex size-full animate-fade-in flex-col gap-2 overflow-y-auto overscroll-contain rounded-base border bg-card px-4 py-3 shadow-soft *:shrink-0 tight:px-1.5 tight:py-1"
      >
        <h2 className="font-bold text-lg/tight tight:sr-only">{t("panel.title")}</h2>
        {children}
      </section>
    </div>
  );
}

export function PanelOption(props: ControlProps & { icon?: LucideIcon }) {
  const { icon: Icon, className, children, ...rest } = props;
  return (
    <Control
      {...rest}
      supporter
      className={clsx(
        "flex min-h-11 min-w-0 cursor-pointer items-center justify-center gap-1.5 p-1",
        "rounded-base border border-line-strong/60 font-semibold text-sm/tight tight:text-xs/tight",
        "hover:border-line-strong aria-disabled:cursor-default aria-disabled:opacity-45",
        "aria-pressed:border-primary aria-pressed:bg-primary aria-pressed:text-card",
        className,
      )}
    >
      {Icon && <Icon size={18} className="shrink-0" />}
      {children}
    </Control>
  );
}

interface PanelGroupProps {
  title: string;
  /** So many columns, or as many as there is room for at this width. */
  columns: number | `${number}rem`;
  children: ReactNode;
}

export function PanelGroup({ title, columns, children }: PanelGroupProps) {
  const tracks =
    typeof columns === "number"
      ? `${columns}, minmax(0, 1fr)`
      : `auto-fit, minmax(${columns}, 1fr)`;
  return (
    <fieldset className="min-w-0">
      <legend className="mb-0.5 text-muted text-sm tight:text-xs">{title}</legend>
      <div className="grid gap-1.5" style={{ gridTemplateColumns: `repeat(${tracks})` }}>
        {children}
      </div>
    </fieldset>
  );
}

export function DistressOption({ send }: { send(input: CommonInput): void }) {
  const t = useStrings();
  return (
    <PanelOption
      icon={HeartCrack}
      urgent
      onActivate={() => send({ type: "stop", reason: "distress" })}
      className="bg-attention-soft text-attention"
    >
      {t("panel.distress")}
    </PanelOption>
  );
}

interface LevelOptionsProps {
  level: number;
  topLevel: number;
  send(input: { type: "override"; level: number }): void;
}

export function LevelOptions({ level, topLevel, send }: LevelOptionsProps) {
  const t = useStrings();
  return (
    <div className="grid grid-cols-3 items-center gap-1.5">
      <PanelOption
        icon={Minus}
        disabled={level <= 1}
        onActivate={() => send({ type: "override", level: level - 1 })}
      >
        {t("panel.easier")}
      </PanelOption>
      <p className="text-center text-muted text-sm">{t("panel.level", { level, top: topLevel })}</p>
      <PanelOption
        icon={Plus}
        disabled={level >= topLevel}
        onActivate={() => send({ type: "override", level: level + 1 })}
      >
        {t("panel.harder")}
      </PanelOption>
    </div>
  );
}

/** "Observed" covers the learner's own AAC device, and whatever else the supporter can read. */
const MODES = ["pointing", "gesture", "sign", "vocalisation", "speech", "observed"] as const;

/** Kept outside the panel, so that closing it does not change how later entries are recorded. */
export function useObservedMode() {
  const [mode, setMode] = useState<(typeof MODES)[number]>("pointing");
  return { mode, setMode };
}

export type Observed = ReturnType<typeof useObservedMode>;

export function ModeOptions({ mode, setMode }: Observed) {
  const t = useStrings();
  return (
    <PanelGroup title={t("panel.mode")} columns="5.75rem">
      {MODES.map((one) => (
        <PanelOption key={one} aria-pressed={one === mode} onActivate={() => setMode(one)}>
          {t(`panel.mode.${one}`)}
        </PanelOption>
      ))}
    </PanelGroup>
  );
}

export function UndoOption({
  canUndo,
  send,
}: {
  canUndo: boolean;
  send(input: { type: "undo" }): void;
}) {
  const t = useStrings();
  return (
    <PanelOption icon={Undo2} disabled={!canUndo} onActivate={() => send({ type: "undo" })}>
      {t("panel.undo")}
    </PanelOption>
  );
}

interface PromptOptionsProps {
  given: PromptLevel | null | undefined;
  /** Help that the screen has given cannot be taken back. */
  weakest?: PromptLevel | undefined;
  disabled: boolean;
  onGive(level: PromptLevel): void;
}

/** The help that a supporter gave, each kind in plain words and with an example. */
export function PromptOptions(props: PromptOptionsProps) {
  const { given, weakest = "independent", disabled, onGive } = props;
  const t = useStrings();
  return (
    <PanelGroup title={t("panel.prompt")} columns="9.5rem">
      {PROMPT_LEVELS.map((level, strength) => (
        <PanelOption
          key={level}
          aria-label={t(`prompt.${level}`)}
          aria-description={t(`prompt.${level}.example`)}
          aria-pressed={given === level}
          disabled={disabled || strength < PROMPT_LEVELS.indexOf(weakest)}
          onActivate={() => onGive(level)}
        >
          <span className="w-full self-start px-1 text-start">
            {t(`prompt.${level}`)}
            <span className="block font-normal text-xs/tight">{t(`prompt.${level}.example`)}</span>
          </span>
        </PanelOption>
      ))}
    </PanelGroup>
  );
}

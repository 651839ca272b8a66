import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Control, type ControlProps } from "@/shared/access/control";
import { type Box, over } from "@/shared/fit/boxes";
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

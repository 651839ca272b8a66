import clsx from "clsx";
import { type LucideIcon, X } from "lucide-react";
import type { ReactNode } from "react";
import { Control, type ControlProps } from "@/features/access/control";
import { useStrings } from "../content/strings";

/** Beside or under the stage, never over it. The learner's text size is not the supporter's. */
export function SupporterPanel({ onClose, children }: { onClose(): void; children: ReactNode }) {
  const t = useStrings();
  return (
    <section
      aria-label={t("panel.title")}
      data-text-scale={100}
      className="z-20 flex shrink-0 animate-fade-in flex-col gap-2 overflow-y-auto rounded-base border bg-card px-4 pb-3 shadow-soft *:shrink-0 portrait:max-h-1/2 landscape:w-[min(28rem,45%)]"
    >
      <div className="-mb-2 flex items-center justify-between">
        <h2 className="font-bold text-lg">{t("panel.title")}</h2>
        <Control
          supporter
          aria-label={t("panel.close")}
          onActivate={onClose}
          className="-me-3 grid size-11 cursor-pointer place-items-center rounded-base text-muted hover:bg-sunken"
        >
          <X />
        </Control>
      </div>
      {children}
    </section>
  );
}

export function PanelOption(props: ControlProps & { icon?: LucideIcon }) {
  const { icon: Icon, className, children, ...rest } = props;
  return (
    <Control
      {...rest}
      supporter
      className={clsx(
        "flex min-h-11 min-w-11 cursor-pointer items-center justify-center gap-1.5 p-1",
        "rounded-base border border-line-strong/60 font-semibold text-sm/tight",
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
  columns: number;
  children: ReactNode;
}

export function PanelGroup({ title, columns, children }: PanelGroupProps) {
  return (
    <fieldset>
      <legend className="mb-0.5 text-muted text-sm">{title}</legend>
      <div
        className="grid gap-1.5"
        style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
      >
        {children}
      </div>
    </fieldset>
  );
}

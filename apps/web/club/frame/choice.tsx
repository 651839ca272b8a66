import clsx from "clsx";
import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import { useClub } from "@/club/store/club";
import { Control } from "@/shared/access/control";
import type { ScanGroup } from "@/shared/access/scan/group-scanner";
import { PRESSABLE, TONES } from "./button";

/** A long page is scanned a group at a time. */
export function useScanGroup(name: string): ScanGroup {
  return { name, exit: useTranslations("club.common")("leaveGroup", { name }) };
}

/** Even rows. The widths are in ems, so that larger text gets fewer columns. */
function columnsFor(count: number, detailed: boolean): string {
  if (count === 2) return "@[16em]:grid-cols-2";
  if (count === 3) return "@[16em]:grid-cols-3";
  if (count === 4 && detailed) return "@[16em]:grid-cols-2 @[36em]:grid-cols-4";
  if (count === 4) return "@[12em]:grid-cols-2 @[24em]:grid-cols-4";
  if (count === 6) return "grid-cols-2 @[12em]:grid-cols-3 @[26em]:grid-cols-6";
  return "grid-cols-4 @[28em]:grid-cols-7";
}

interface ChoiceProps<Value> {
  label: string;
  hint?: string | undefined;
  options: readonly Value[];
  value: Value;
  nameOf(option: Value): ReactNode;
  /** A second, smaller line. */
  detailOf?(option: Value): string;
  onChange(option: NoInfer<Value>): void;
}

/** Every option is in view and one press away, which suits a switch better than a list or slider. */
export function Choice<Value extends string | number | boolean | null>(props: ChoiceProps<Value>) {
  const { label, hint, options, value, nameOf, detailOf, onChange } = props;
  const scanGroup = useScanGroup(label);
  const hintId = useId();
  return (
    <fieldset aria-describedby={hint && hintId} className="@container min-w-0">
      <legend className="font-bold text-lg">{label}</legend>
      {hint && (
        <p id={hintId} className="text-muted">
          {hint}
        </p>
      )}
      <div
        className={clsx("mt-1.5 grid gap-2", columnsFor(options.length, detailOf !== undefined))}
      >
        {options.map((option) => (
          <Control
            key={String(option)}
            scanGroup={scanGroup}
            aria-pressed={option === value}
            onActivate={() => onChange(option)}
            className={clsx(
              PRESSABLE,
              "relative min-h-14 px-2 py-1.5 font-semibold leading-tight",
              "border-line-strong bg-card hover:bg-sunken",
              "aria-pressed:border-primary-strong aria-pressed:bg-primary aria-pressed:text-card",
            )}
          >
            {option === value && (
              <Check aria-hidden size={14} strokeWidth={4} className="absolute end-1 top-1" />
            )}
            {nameOf(option)}{" "}
            {detailOf && <span className="block font-normal text-sm">{detailOf(option)}</span>}
          </Control>
        ))}
      </div>
    </fieldset>
  );
}

type Switchable =
  "haptics" | "speech" | "colourBlind" | "shapeAssist" | "flat" | "highContrast" | "spokenScanning";

export function Toggle({ setting }: { setting: Switchable }) {
  const t = useTranslations("club.settings");
  const { settings, change } = useClub();
  const on = settings[setting];
  return (
    <Control
      role="switch"
      aria-checked={on}
      onActivate={() => change({ [setting]: !on })}
      className={clsx(
        PRESSABLE,
        TONES.paper,
        "flex min-h-14 items-center gap-3 px-4 py-2 text-start",
      )}
    >
      <span className="min-w-0 grow leading-tight">
        <b className="block text-lg">{t(`${setting}.label`)}</b>{" "}
        <span className="text-muted text-sm">{t(`${setting}.hint`)}</span>
      </span>
      <span
        className={clsx(
          "flex w-14 shrink-0 rounded-full p-1 transition-colors",
          on ? "justify-end bg-primary" : "bg-line-strong",
        )}
      >
        <span className="grid size-6 place-items-center rounded-full bg-card text-primary">
          {on && <Check aria-hidden size={16} strokeWidth={4} />}
        </span>
      </span>
    </Control>
  );
}

import clsx from "clsx";
import { Check, Delete, Grid3x3, type LucideIcon } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useId, useState } from "react";
import { openPage } from "@/club/paths";
import { useClub } from "@/club/store/club";
import { Control, type ControlProps } from "@/shared/access/control";
import type { ScanGroup } from "@/shared/access/scan/group-scanner";

const TONES = {
  /** The one thing to do next. It shows on a table and on paper. */
  brass: "border-space-gold bg-starlight text-ink hover:border-ink",
  paper: "border-line-strong bg-card text-ink hover:bg-sunken",
  /** Only on a table. */
  felt: "border-card/35 bg-table-shade/45 text-card hover:bg-table-shade/70 high-contrast:border-card",
};

export const PRESSABLE =
  "cursor-pointer select-none rounded-base border-2 transition-colors aria-disabled:cursor-default";

interface ClubButtonProps extends ControlProps {
  icon?: LucideIcon | undefined;
  tone?: keyof typeof TONES;
}

export function ClubButton(props: ClubButtonProps) {
  const { icon: Icon, tone = "paper", className, children, ...rest } = props;
  return (
    <Control
      {...rest}
      className={clsx(
        "flex min-h-14 min-w-14 items-center justify-center gap-2.5 px-4 py-2",
        "text-center font-bold text-lg leading-tight aria-disabled:opacity-60",
        PRESSABLE,
        TONES[tone],
        className,
      )}
    >
      {Icon && <Icon aria-hidden size={24} className="shrink-0" />}
      {children}
    </Control>
  );
}

/** A control, since an anchor would be out of a switch's reach. */
export function ClubLink({ to, ...rest }: Omit<ClubButtonProps, "onActivate"> & { to: string }) {
  return <ClubButton {...rest} onActivate={() => openPage(to)} />;
}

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

/** Codes leave out the letters that look like digits, and U. */
const ROWS = ["01234567", "89ABCDEF", "GHJKMNPQ", "RSTVWXYZ"];

/** Without the spaces and dashes that people type. */
export const charactersOf = (typed: string) => typed.replace(/[^\p{L}\p{N}]/gu, "");

function KeyRow({ keys, onKey }: { keys: string; onKey(key: string): void }) {
  const t = useTranslations("club.common.keys");
  const scanGroup = useScanGroup(t("row", { first: keys.charAt(0), last: keys.slice(-1) }));
  return [...keys].map((key) => (
    <ClubButton key={key} quick scanGroup={scanGroup} onActivate={() => onKey(key)}>
      {key}
    </ClubButton>
  ));
}

interface CodeFieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
  onSubmit(): void;
}

/** A code can be typed, or pressed on keys that a switch, a gamepad or dwell can reach. */
export function CodeField({ label, value, onChange, onSubmit }: CodeFieldProps) {
  const t = useTranslations("club.common.keys");
  const [keysShown, setKeysShown] = useState(false);
  return (
    <div className="@container flex flex-col gap-3">
      <label className="font-bold text-lg">
        {label}
        <input
          value={value}
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={(event) => event.key === "Enter" && onSubmit()}
          maxLength={60}
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          className="mt-1.5 min-h-16 w-full rounded-base border-2 border-line-strong bg-card text-center font-mono text-xl uppercase"
        />
      </label>
      <div className="grid @[32em]:grid-cols-8 grid-cols-4 gap-2 *:last:col-span-full">
        {keysShown &&
          ROWS.map((keys) => (
            <KeyRow key={keys} keys={keys} onKey={(key) => onChange(value + key)} />
          ))}
        <ClubButton
          icon={keysShown ? Delete : Grid3x3}
          onActivate={() => (keysShown ? onChange(value.slice(0, -1)) : setKeysShown(true))}
        >
          {t(keysShown ? "delete" : "show")}
        </ClubButton>
      </div>
    </div>
  );
}

import { Delete, Grid3x3 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ClubButton } from "./button";
import { useScanGroup } from "./choice";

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

import clsx from "clsx";
import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import { PRESSABLE, TONES } from "@/club/frame/button";
import { useClub } from "@/club/store";
import { Control } from "@/shared/access/control";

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

import type { WalkView } from "@playpath/game-core/space-walking";
import { Check } from "lucide-react";
import type { Fallback } from "@/kits/movement/input/use-fallback";
import { Action } from "@/shared/play/action";
import { useWalkStrings } from "./strings";

/** The supporter's big target. The learner's text size is not the supporter's. */
export function FallbackAid({ view, fallback }: { view: WalkView; fallback: Fallback }) {
  const t = useWalkStrings();
  const { cue, input } = view;
  const byKeys = input === "keys" || fallback.keysUsed;
  return (
    <div
      data-text-scale={100}
      className="flex w-full max-w-2xl flex-wrap items-center justify-center gap-x-apart gap-y-2 in-data-[shape=low]:h-full"
    >
      {(byKeys || fallback.padUsed) && (
        <p className="min-w-24 flex-1 basis-44 text-balance text-center text-space-shade tight:text-sm/tight in-data-[shape=low]:sr-only">
          {t(byKeys ? "space.keys.note" : "space.pad.note")}
        </p>
      )}
      <Action
        supporter
        tone="primary"
        disabled={!cue}
        className="flex-2 basis-56 high-contrast:ring-3 high-contrast:ring-card aria-disabled:opacity-60 tight:min-h-[max(var(--target),4.5rem)] in-data-[shape=low]:h-full"
        onActivate={fallback.confirm}
      >
        <span className="flex flex-wrap items-center justify-center gap-x-2 text-2xl in-data-[shape=low]:text-lg/tight">
          <Check size={32} />
          {t(`space.confirm.${cue?.movement.kind ?? "step"}`)}
        </span>
        <span className="font-normal pointer-coarse:hidden in-data-[shape=low]:text-xs">
          {t("space.confirm.key", {
            key: fallback.spaceIsSwitch ? "N" : t("settings.switch.space"),
          })}
        </span>
      </Action>
    </div>
  );
}

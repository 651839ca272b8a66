import { Settings } from "lucide-react";
import { createContext, useContext } from "react";
import { Action, type ActionProps } from "@/shared/access/action";
import { useStrings } from "@/shared/speech/strings";

export const OpenSettings = createContext<(() => void) | null>(null);

interface SettingsButtonProps extends Pick<ActionProps, "className" | "shape" | "style"> {
  /** For pausing whatever the settings will cover. */
  onOpen?(): void;
}

/** Absent where there is no learner whose settings could be kept. */
export function SettingsButton({ onOpen, ...look }: SettingsButtonProps) {
  const t = useStrings();
  const open = useContext(OpenSettings);
  if (!open) return null;
  return (
    <Action
      icon={Settings}
      {...look}
      onActivate={() => {
        onOpen?.();
        open();
      }}
    >
      {t("settings.title")}
    </Action>
  );
}

/** True while the settings cover whatever they were opened from. */
export const SettingsAreOpen = createContext(false);

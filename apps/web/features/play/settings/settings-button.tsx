import { Settings } from "lucide-react";
import { createContext, useContext } from "react";
import { useStrings } from "../content/strings";
import { Action } from "../screens/action";

export const OpenSettings = createContext<(() => void) | null>(null);

interface SettingsButtonProps {
  /** For pausing whatever the settings will cover. */
  onOpen?(): void;
  className?: string;
}

/** Absent where there is no learner whose settings could be kept. */
export function SettingsButton({ onOpen, className }: SettingsButtonProps) {
  const t = useStrings();
  const open = useContext(OpenSettings);
  if (!open) return null;
  return (
    <Action
      icon={Settings}
      className={className}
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

import type { SetSettings } from "@playpath/game-core/set";

export interface FieldsProps {
  settings: SetSettings;
  onChange: (change: Partial<SetSettings>) => void;
}

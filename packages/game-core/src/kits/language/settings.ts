import type { ConceptSettings } from "./settings-schema";
import { templateOf } from "./templates";

export function defaultSettings(template: string, targets: readonly string[]): ConceptSettings {
  const { name, trials } = templateOf({ template });
  return {
    targets: [...targets],
    template: name,
    trials,
    fieldSize: null,
    responseWindowMs: null,
    instructionForm: "spoken",
    prompts: ["visual_cue", "gesture", "full_model"],
    identicalMatch: false,
    excluded: [],
  };
}

export const exclude = (settings: ConceptSettings, excluded: readonly string[]) => ({
  ...settings,
  targets: settings.targets.filter((key) => !excluded.includes(key)),
  excluded: [...excluded],
});

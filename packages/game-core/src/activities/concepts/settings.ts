import type { ConceptSettings } from "./settings-schema";
import type { Template } from "./vocabulary";

const DEFAULT_TRIALS: Record<Template, number> = {
  single_choice: 10,
  image_match: 10,
  discrimination: 10,
  natural_routine: 5,
  probe: 4,
};

export function defaultSettings(template: Template, targets: readonly string[]): ConceptSettings {
  return {
    targets: [...targets],
    template,
    trials: DEFAULT_TRIALS[template],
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

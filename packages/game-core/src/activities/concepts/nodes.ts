import type { TrialEvent } from "./event-schema";
import { conditionOf } from "./outcome";
import type { Template } from "./vocabulary";

const NAMING_GAMES = ["single_choice", "discrimination", "probe"] as const;

/**
 * The games whose responses can show each standard learning node. A response is one choice of a
 * picture, so it shows no speech, no two words together and nothing done with a real object.
 */
const GAMES_THAT_SHOW = new Map<string, readonly Template[]>([
  ["identify_familiar_object", NAMING_GAMES],
  ["recognize_familiar_object", NAMING_GAMES],
  ["match_object_to_photo", ["image_match"]],
  ["make_choice", ["natural_routine"]],
  ["request_desired_object", ["natural_routine"]],
  ["answer_what", []],
  ["combine_action_object", []],
  ["combine_descriptor_object", []],
  ["combine_request_object", []],
  ["describe_scene", []],
  ["establish_access_profile", []],
  ["follow_one_step_instruction", []],
  ["imitate_environmental_sound", []],
  ["label_familiar_object", []],
  ["match_object_to_object", []],
]);

/** A node of a clinic's own is shown by whichever game its author gave it to. */
export const canShowNode = (template: Template, nodeKey: string) =>
  GAMES_THAT_SHOW.get(nodeKey)?.includes(template) ?? true;

/** Whether the response showed the node that its game or step declares. */
export function showsNode(trial: TrialEvent): boolean {
  const { payload, detail } = trial;
  const { task, fieldSize } = conditionOf(trial);
  if (!canShowNode(detail.template, payload.node_key)) return false;
  if (fieldSize < 2 || payload.prompt_level !== "independent") return false;
  if (task === "matching" && detail.template !== "image_match") return false;
  return payload.node_key === "make_choice"
    ? payload.choice_asset_keys.includes(payload.raw_response)
    : payload.correct === true;
}

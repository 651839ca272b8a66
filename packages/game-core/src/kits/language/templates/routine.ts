import { stepsWithout, stringKey } from "../briefs";
import { drawnFrom, level, pictureItem, type Template } from "../template";

/** Use: asking for things, or saying no, at each step of an everyday routine. */
export const routine: Template<"natural_routine"> = {
  name: "natural_routine",
  scoring: "use",
  asksBy: "nothing",
  ladder: [level(2, 2)],
  trials: 5,
  nodes: ["make_choice", "request_desired_object"],
  playsRoutine: true,
  items: (about) => {
    const { concept_key, distractors } = about.target;
    return stepsWithout(about.target, about.excluded).map((step) => ({
      ...pictureItem(about),
      nodeKey: step.node_key,
      instructionKey: stringKey.routineStep(concept_key, step.key),
      scene: step.scene?.asset_key ?? null,
      distractors: drawnFrom(about, [
        ...step.alternatives.map((key) => [key]),
        distractors.same_category,
        distractors.unrelated,
      ]),
    }));
  },
  // Every concept has a routine, and so has its steps' strings.
  strings: () => [],
  look: { colour: "clay", cover: "scene" },
  starter: {
    key: "use",
    purpose: "functional_use",
    difficulty: 2,
    node_key: "request_desired_object",
    responses: ["gesture", "aac", "sign", "vocalisation", "speech", "observed"],
  },
};

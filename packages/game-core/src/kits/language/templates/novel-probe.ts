import { exemplarsIn } from "../briefs";
import {
  drawnFrom,
  instructionString,
  level,
  POINTING,
  pictureItem,
  type Template,
  WORD_NODES,
} from "../template";

/** Novel probe: the picture that is named, where teaching has shown none of the cards. */
export const novelProbe: Template<"probe"> = {
  name: "probe",
  scoring: "probe",
  asksBy: "word",
  ladder: [level(2, 2)],
  trials: 4,
  nodes: WORD_NODES,
  items: (about) => [
    {
      ...pictureItem(about),
      exemplars: exemplarsIn(about.target, ["unfamiliar"]),
      distractors: drawnFrom(about, [
        about.target.distractors.unrelated,
        Object.keys(about.briefs).sort(),
      ]),
    },
  ],
  strings: instructionString,
  look: { colour: "ochre", cover: "new_card" },
  starter: {
    key: "novel",
    purpose: "generalisation",
    difficulty: 3,
    node_key: "recognize_familiar_object",
    responses: [...POINTING, "aac", "gesture", "speech"],
    instruction: (word) => `Find the ${word}.`,
  },
};

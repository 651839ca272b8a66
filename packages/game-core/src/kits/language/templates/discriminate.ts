import {
  instructionString,
  level,
  POINTING,
  pictureItem,
  type Template,
  WORD_NODES,
} from "../template";

/** Discriminate: the picture that is named, among more and closer ones. */
export const discriminate: Template<"discrimination"> = {
  name: "discrimination",
  scoring: "teaching",
  asksBy: "word",
  ladder: [level(2, 2), level(2, 3), level(3, 4), level(3, 4, true), level(4, 5, true)],
  trials: 10,
  nodes: WORD_NODES,
  items: (about) => [pictureItem(about)],
  strings: instructionString,
  look: { colour: "plum", cover: "row" },
  starter: {
    key: "discriminate",
    purpose: "discriminate",
    difficulty: 2,
    node_key: "identify_familiar_object",
    responses: [...POINTING, "aac"],
    instruction: (word) => `Which one is the ${word}?`,
  },
};

import {
  instructionString,
  POINTING,
  pictureItem,
  type Template,
  TWO_CARDS,
  WORD_NODES,
} from "../template";

/** Find: the picture that is named, of two. */
export const find: Template<"single_choice"> = {
  name: "single_choice",
  scoring: "teaching",
  asksBy: "word",
  ladder: TWO_CARDS,
  trials: 10,
  nodes: WORD_NODES,
  items: (about) => [pictureItem(about)],
  strings: instructionString,
  look: { colour: "sea", cover: "card" },
  starter: {
    key: "find",
    purpose: "identify",
    difficulty: 1,
    node_key: "identify_familiar_object",
    responses: [...POINTING, "aac"],
    instruction: (word) => `Find the ${word}.`,
  },
};

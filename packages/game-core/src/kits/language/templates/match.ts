import { instructionString, POINTING, pictureItem, type Template, TWO_CARDS } from "../template";

/** Match: the picture that goes with the one shown. */
export const match: Template<"image_match"> = {
  name: "image_match",
  scoring: "teaching",
  asksBy: "picture",
  ladder: TWO_CARDS,
  trials: 10,
  nodes: ["match_object_to_photo"],
  items: (about) => [pictureItem(about)],
  strings: instructionString,
  look: { colour: "moss", cover: "pair" },
  starter: {
    key: "match",
    purpose: "match",
    difficulty: 1,
    node_key: "match_object_to_photo",
    responses: [...POINTING],
    instruction: () => "Find the one that goes with this picture.",
  },
};

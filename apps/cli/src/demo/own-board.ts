import { importOwnBoard, type StaffActor } from "@playpath/clinic";
import type { SampleLearner } from "./sample-clinic";

const ROWS = [
  { colour: "#4d9de0", words: ["milk", "juice", "water", "tea"] },
  { colour: "#e1a02c", words: ["apple", "banana", null, "dog"] },
  { colour: "#3bb273", words: ["ball", "car", "kite", null] },
  { colour: "#b07cc6", words: ["hat", "shoe", "teddy", "more"] },
];

/** Gives a sample learner who answers by AAC a small board of written words. */
export async function addSampleBoard(
  clinician: StaffActor,
  learnerId: string,
  sample: SampleLearner,
) {
  if (sample.access.method !== "aac") return;
  const board = {
    format: "open-board-0.1",
    name: "Sample board (simulated)",
    locale: "en",
    buttons: ROWS.flatMap(({ colour, words }) =>
      words.flatMap((id) => (id ? { id, label: id, background_color: colour } : [])),
    ),
    grid: { order: ROWS.map(({ words }) => words) },
  };
  await importOwnBoard(clinician, learnerId, Buffer.from(JSON.stringify(board)));
}

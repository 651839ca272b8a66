import type { DateQuestion } from "./date-column";
import { quoted } from "./fold";

/** What only a person can settle. Nothing is imported while one is open. */
export type RosterQuestion =
  | { about: "spellings"; spellings: readonly string[] }
  | { about: "sheet"; sheets: readonly string[] }
  /** With `canStand`, choosing the columns as they are answers it. */
  | { about: "columns"; cause: string; canStand?: true }
  | ({ about: "dates" } & DateQuestion);

const inWords = (date: string) =>
  new Date(date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });

export function describeQuestion(question: RosterQuestion): string {
  switch (question.about) {
    case "spellings":
      return `The file does not say how it is encoded. Choose the encoding in which ${question.spellings.map(quoted).join(", ")} would be spelled right.`;
    case "sheet":
      return `Several sheets could be the roster: ${question.sheets.map(quoted).join(", ")}.`;
    case "columns":
      return question.cause;
    case "dates": {
      const readings = question.readings.map(({ date, order }) => `${inWords(date)} (${order})`);
      return `Row ${question.row}: The date ${quoted(question.value)} could be ${readings.join(" or ")}.`;
    }
  }
}

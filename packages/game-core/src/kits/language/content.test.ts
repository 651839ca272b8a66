import { describe, expect, it } from "vitest";
import { describeProblem } from "../../engine/content/problem";
import { briefSchema } from "./contract";
import { releaseOf, testBrief, testLibrary } from "./testing/library";
import { load } from "./testing/play";

function problemsWith(spoil, settings = {}) {
  const oak = releaseOf(testBrief("oak"));
  const library = [oak, ...testLibrary()];
  const { loaded } = load({ ...settings, library: spoil(oak, library) ?? library });
  return loaded.ok ? [] : loaded.problem.map(describeProblem);
}

describe("content is refused before the first trial", () => {
  it("without a distractor's release or the locale", () => {
    const without = (_oak, library) => library.filter(({ key }) => key !== "saw" && key !== "en");
    expect(problemsWith(without)).toEqual([
      "en: this language is missing",
      "saw: this concept is missing",
    ]);
  });

  it("without a picture or a string", () => {
    const spoil = (oak) => {
      delete oak.files["images/oak_viewpoint.svg"];
      delete oak.documents["locales/en/strings.json"]["oak.label"];
    };
    expect(problemsWith(spoil)).toEqual([
      "oak: images/oak_viewpoint.svg is missing",
      "oak: it lacks its words in English",
    ]);
  });

  it("when a level that play may reach has too few distractors", () => {
    const spoil = (oak) => {
      oak.documents["game-briefs.json"].distractors.unrelated = ["saw"];
    };
    expect(problemsWith(spoil, { template: "single_choice" })).toEqual([]);
    expect(problemsWith(spoil)).toEqual(["oak: it has too few distractors for 3 cards"]);
  });
});

describe("a brief", () => {
  it.each([
    ["there is no unfamiliar exemplar", (brief) => brief.exemplars.pop()],
    ["oak_isolated is used twice", (brief) => brief.foils.push(brief.exemplars[0])],
    ["identify is not one of the learning_nodes", (brief) => brief.learning_nodes.shift()],
  ])("is refused when %s", (message, spoil) => {
    const brief = testBrief("oak");
    expect(briefSchema.safeParse(brief).success).toBe(true);
    spoil(brief);
    brief.foils = brief.foils.map(({ asset_key, file }) => ({ asset_key, file }));
    expect(briefSchema.safeParse(brief).error.issues.map((issue) => issue.message)).toContain(
      message,
    );
  });
});

import { expect, it } from "vitest";
import { excludedAmong } from "./briefs";
import { ABILITIES } from "./simulated-learners";
import { releaseOf, testBrief, testLibrary } from "./testing/library";
import { begun, simulate } from "./testing/play";

function libraryWith(key, mark) {
  const brief = testBrief(key);
  mark(brief);
  return [releaseOf(brief), ...testLibrary()];
}

function scenesWith(alsoShows, excluded) {
  const library = libraryWith("oak", ({ routine }) => {
    for (const [at, { scene }] of routine.steps.entries()) scene.also_shows = alsoShows[at];
  });
  const options = { library, excluded, template: "natural_routine", trials: 2 };
  return simulate(ABILITIES.mastered, options).trials.map(({ detail }) => detail.scene);
}

const [FIRST, SECOND] = ["oak_scene_choose", "oak_scene_request"];

it.each([
  ["leaves out a step whose scene shows it", [["axe"], []], ["axe"], [SECOND, SECOND]],
  ["covers a kind within it", [["category:food.snack"], []], ["category:food"], [SECOND, SECOND]],
  ["leaves other kinds", [["category:food.snack"], []], ["category:food.drink"], [FIRST, SECOND]],
  ["takes away the scenes if all show it", [["axe"], ["axe"]], ["axe"], [null, null]],
  ["trusts no scene that nobody has checked", [], ["axe"], [null, null]],
  ["changes nothing where there is none", [], [], [FIRST, SECOND]],
])("an exclusion %s", (_, alsoShows, excluded, scenes) => {
  expect(scenesWith(alsoShows, excluded)).toEqual(scenes);
});

it("keeps a foil or a symbol that shows something excluded off the screen", () => {
  const library = libraryWith("saw", ({ foils, symbol }) => {
    for (const picture of [...foils, symbol]) picture.also_shows = ["elm"];
  });
  const options = { library, excluded: ["elm"], template: "probe", trials: 40 };
  const { trials } = simulate(ABILITIES.mastered, options);
  expect(trials.flatMap(({ payload }) => payload.choice_asset_keys)).not.toContain("saw_foil");

  const { cards } = begun({ library, excluded: ["elm"], targets: ["saw"] }).trial();
  expect(cards.map(({ symbol }) => symbol)).toContain("saw_isolated");
});

it("holds for a concept that has left the library, since pictures may still show it", () => {
  const exclusions = { excludedConcepts: ["bread"], excludedCategories: ["tree"] };
  const library = [
    { key: "oak", category: "tree.broadleaf" },
    { key: "saw", category: "tool" },
  ];
  expect(excludedAmong(exclusions, library)).toEqual(["oak", "bread", "category:tree"]);
});

import { conceptStringsFile, describeProblem, type OpenRelease } from "@playpath/game-core";
import {
  briefIn,
  companionsOf,
  picturesIn,
  stringsIn,
  TEACHING_ROLES,
  templateOf,
} from "@playpath/game-core/language";
import { backendOf, type StaffActor } from "../auth/actor";
import { releaseSubject } from "./disciplines";
import {
  type ChosenReleases,
  conceptLabel,
  currentReleases,
  ofKind,
  problemsPlaying,
} from "./releases";

/** Menus never show an unfamiliar exemplar or a foil, in case the learner is looking on. */
function teachingPictures(release: OpenRelease) {
  const pictures = picturesIn(release);
  return TEACHING_ROLES.flatMap((wanted) =>
    briefIn(release).exemplars.flatMap(({ role, asset_key, also_shows: alsoShows }) => {
      const sha256 = pictures[asset_key];
      return role === wanted && sha256 ? [{ role: wanted, sha256, alsoShows }] : [];
    }),
  );
}

const checked = new WeakMap<OpenRelease, { among: string; problems: string[] }>();

/** Loading every game is slow, and comes out the same until some release changes. */
function problemsOf(release: OpenRelease, { find }: ChosenReleases, among: string): string[] {
  const known = checked.get(release);
  if (known?.among === among) return known.problems;
  const problems = [...new Set(problemsPlaying(find, release).map(describeProblem))];
  checked.set(release, { among, problems });
  return problems;
}

/** The concepts and languages that can be assigned, with their review status. */
export async function readLibrary(actor: StaffActor) {
  const { db } = backendOf(actor);
  const current = await currentReleases(db, actor);
  const { all, find, catalogue } = current;
  const checksums = all.map(({ checksum }) => checksum).join();
  const describe = (release: OpenRelease) => ({
    key: release.key,
    checksum: release.checksum,
    missingSignOffs: catalogue.approvals.missing(releaseSubject(release)),
  });

  const locales = ofKind("locale", all);
  /** It needs words in the language, and so does every concept that its games show. */
  const languagesOf = (release: OpenRelease) => {
    const shown = [release.key, ...companionsOf(briefIn(release))];
    return locales
      .map(({ key }) => key)
      .filter((language) =>
        shown.every((key) => find("concept", key)?.files[conceptStringsFile(language)]),
      );
  };

  return {
    concepts: ofKind("concept", all).map((release) => {
      const { category, games, licence, routine } = briefIn(release);
      return {
        ...describe(release),
        label: conceptLabel(release),
        category,
        licence,
        routine: routine.key,
        companions: companionsOf(briefIn(release)),
        templates: games.map((game) => templateOf(game).name),
        pictures: teachingPictures(release),
        languages: languagesOf(release),
        problems: problemsOf(release, current, checksums),
      };
    }),
    languages: locales.map((release) => ({
      ...describe(release),
      /** Who wrote a translation, and who has checked it. */
      source: stringsIn(release, release.key)["locale.source"] ?? null,
    })),
  };
}

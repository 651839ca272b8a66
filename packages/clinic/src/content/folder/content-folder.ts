import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { BRIEF_FILE } from "@playpath/game-core";
import { briefIn, companionsOf } from "@playpath/game-core/concepts";
import { CHECKSUMS_FILE, releaseFolders } from "./layout";
import { type FolderRelease, readFiles, readReleaseFolder } from "./release-folder";

/** The sound releases in a content folder, and a line for each problem, naming its file. */
export async function readContentFolder(contentDir: string) {
  const folders = await releaseFolders(contentDir);
  const read = await Promise.all(folders.map(readReleaseFolder));
  const releases: FolderRelease[] = read.flatMap((result) => (result.ok ? [result.value] : []));

  const unknownConcepts = releases
    .filter((release) => release.kind === "concept")
    .flatMap((release) =>
      companionsOf(briefIn(release))
        .filter((key) => !folders.some((folder) => folder.kind === "concept" && folder.key === key))
        .map((key) => `${release.key}/${BRIEF_FILE}: names the concept ${key}, which is missing`),
    );
  const problems = [...read.flatMap((result) => (result.ok ? [] : result.problem))];
  return { releases, problems: [...problems, ...unknownConcepts] };
}

/** Records the checksums of the files as they now are. Gives the number of folders. */
export async function sealContentFolder(contentDir: string): Promise<number> {
  const folders = await releaseFolders(contentDir);
  for (const folder of folders) {
    const files = await readFiles(folder);
    const checksums = Object.fromEntries(files.map(({ path, sha256 }) => [path, sha256]));
    await writeFile(join(folder.dir, CHECKSUMS_FILE), `${JSON.stringify(checksums, null, 2)}\n`);
  }
  return folders.length;
}

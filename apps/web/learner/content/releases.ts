import { isDocument, mediaTypeOf, type Release, releaseChecksum } from "@playpath/game-core";
import type { ReleaseReader } from "@/shared/play/playable";
import { Problem } from "@/shared/play/problem";
import type { Bytes, ReadFile } from "./files";

/**
 * By SHA-256. Holding each image keeps it decoded, so that a trial's cards all appear at once, and
 * its bytes cannot change, so that it is verified only once.
 */
const decoded = new Map<string, HTMLImageElement>();

async function decode(path: string, bytes: Bytes): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes], { type: mediaTypeOf(path) }));
  await image.decode().catch(() => {
    throw new Problem("content", `${path} is not a picture that this browser can draw`);
  });
  return image;
}

export function releaseReader(releases: readonly Release[], read: ReadFile): ReleaseReader {
  return {
    async open(kind, key) {
      const release = releases.find((one) => one.kind === kind && one.key === key);
      if (!release) throw new Problem("content", `The ${kind} ${key} is missing`);
      if (releaseChecksum(release.files) !== release.checksum) {
        throw new Problem("content", `The ${kind} ${key} fails its checksum`);
      }
      const documents = Object.entries(release.files)
        .filter(([path]) => isDocument(path))
        .map(async ([path, sha256]) => {
          const text = new TextDecoder().decode(await read(sha256));
          return [path, JSON.parse(text) as unknown] as const;
        });
      return { ...release, documents: Object.fromEntries(await Promise.all(documents)) };
    },

    async picture(release, path) {
      const sha256 = release.files[path];
      if (!sha256) throw new Problem("content", `${release.key} has no ${path}`);
      const fresh = decoded.get(sha256) ?? (await decode(path, await read(sha256)));
      // Two tiles can ask for one picture at once.
      const image = decoded.get(sha256) ?? fresh;
      if (image !== fresh) URL.revokeObjectURL(fresh.src);
      decoded.set(sha256, image);
      return image.src;
    },
  };
}

const stocked = new Set<string>();

/** For files that have been deleted from the device while this page is open. */
export function forgetFiles(sha256s: readonly string[]): void {
  for (const sha256 of sha256s) decoded.delete(sha256);
  stocked.clear();
}

/** Brings every file to the device, verified. False if any is still missing. */
export async function stockUp(
  releases: readonly Pick<Release, "checksum" | "files">[],
  read: ReadFile,
): Promise<boolean> {
  const wanted = releases.filter(({ checksum }) => !stocked.has(checksum));
  await Promise.allSettled(
    wanted.map(async ({ checksum, files }) => {
      await Promise.all(Object.values(files).map(read));
      stocked.add(checksum);
    }),
  );
  return releases.every(({ checksum }) => stocked.has(checksum));
}

/** By SHA-256. */
const opened = new Map<string, string>();

/** The address of a verified recording, which plays without the network. */
export async function openRecording(file: { path: string; sha256: string }, read: ReadFile) {
  const { path, sha256 } = file;
  const address =
    opened.get(sha256) ??
    URL.createObjectURL(new Blob([await read(sha256)], { type: mediaTypeOf(path) }));
  opened.set(sha256, address);
  return address;
}

import { openZip } from "../files/read-zip";

/** Every file of an archive, by path. */
export async function unzipped(...zip: Parameters<typeof openZip>) {
  const files = new Map<string, Uint8Array>();
  for (const [path, file] of await openZip(...zip)) files.set(path, await file.read());
  return files;
}

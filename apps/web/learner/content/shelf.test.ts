import { LOCALE_FILE, releaseChecksum, sha256Hex } from "@playpath/game-core";
import { expect, test, vi } from "vitest";
import { testDevice } from "@/learner/test-device";
import { BUNDLED_LOCALE, localeIn } from "@/shared/speech/locale";
import { fileReader } from "./files";
import { releaseReader } from "./releases";

async function shelfWith(strings, changes = {}) {
  const { store, db } = await testDevice();
  const bytes = new TextEncoder().encode(JSON.stringify(strings));
  const files = { [LOCALE_FILE]: sha256Hex(bytes) };
  const release = {
    kind: "locale",
    key: "en",
    files,
    checksum: releaseChecksum(files),
    ...changes,
  };
  const download = vi.fn(async () => bytes);
  const reader = releaseReader([release], fileReader(store, download));
  return { db, download, sha256: files[LOCALE_FILE], open: () => reader.open("locale", "en") };
}

test("a file is downloaded once, and again only if the device's copy is damaged", async () => {
  const { db, download, sha256, open } = await shelfWith({ key: "words" });
  await Promise.all([open(), open()]);
  await open();
  expect(download).toHaveBeenCalledTimes(1);
  await db.put("files", new TextEncoder().encode("{}"), sha256);
  expect((await open()).documents).toEqual({ [LOCALE_FILE]: { key: "words" } });
});

test("a download that fails its checksum is refused and not kept", async () => {
  const { db, download, open } = await shelfWith({ key: "words" });
  download.mockResolvedValue(new TextEncoder().encode("{}"));
  await expect(open()).rejects.toMatchObject({ kind: "content" });
  expect(await db.count("files")).toBe(0);
});

test("a release whose list of files fails its checksum is refused", async () => {
  const { open } = await shelfWith({ key: "words" }, { checksum: releaseChecksum({}) });
  await expect(open()).rejects.toMatchObject({ kind: "content" });
});

test("a string that a locale lacks comes from its stand-ins, or else is in English", async () => {
  const { open } = await shelfWith({ own: "propia" });
  expect(localeIn(await open(), { own: "otra", added: "nueva" }).strings).toEqual({
    ...BUNDLED_LOCALE.strings,
    own: "propia",
    added: "nueva",
  });
});

import { strFromU8, strToU8, zipSync } from "fflate";
import { expect, it } from "vitest";
import { unzipped } from "../testing/unzipped";
import { openZip } from "./read-zip";

const LIMITS = { bytes: 1e6, entries: 10 };
const TEXT = strToU8("some text ".repeat(50));

/** A zip of one file, whose entry in the directory is then changed. */
function tampered(change, bytes = TEXT) {
  const zip = Buffer.from(zipSync({ "a.txt": bytes }));
  change(zip.subarray(zip.lastIndexOf("PK\x01\x02")));
  return zip;
}

it("reads files by tidy paths, without folders or litter", async () => {
  const zip = zipSync({
    "pack/": new Uint8Array(),
    "pack\\images\\a.txt": TEXT,
    "./pack/cafe\u0301.txt": [TEXT, { level: 0 }],
    "pack/empty.txt": new Uint8Array(),
    "pack/.DS_Store": TEXT,
    "__MACOSX/pack/._a.txt": TEXT,
  });
  const archive = await unzipped(zip, LIMITS);
  expect([...archive].map(([path, bytes]) => [path, strFromU8(bytes)])).toEqual([
    ["pack/images/a.txt", strFromU8(TEXT)],
    ["pack/café.txt", strFromU8(TEXT)],
    ["pack/empty.txt", ""],
  ]);
});

it.each([
  ["not a zip", TEXT],
  ["cut short", zipSync({ "a.txt": TEXT }).subarray(0, 60)],
  ["“a.txt” is damaged", tampered((entry) => entry.writeUInt32LE(1, 16))],
  ["leads outside", zipSync({ "a/../../b": TEXT })],
  ["leads outside", zipSync({ "..\\b": TEXT })],
  ["leads outside", zipSync({ "/b": TEXT })],
  ["leads outside", zipSync({ "C:\\b": TEXT })],
  ["“a/b” twice", zipSync({ "a/b": TEXT, "a\\b": TEXT })],
  ["is a link", tampered((entry) => entry.writeUInt16LE(0o120777, 40))],
  ["has a password", tampered((entry) => entry.writeUInt16LE(1, 8))],
  ["unusual way", tampered((entry) => entry.writeUInt16LE(14, 10))],
  [
    "more than 10 entries",
    zipSync(Object.fromEntries([..."abcdefghijk"].map((name) => [name, TEXT]))),
  ],
  ["more than 1 MB", zipSync({ a: new Uint8Array(6e5), b: new Uint8Array(6e5) })],
  [
    "more than the archive says",
    tampered((entry) => entry.writeUInt32LE(9, 24), new Uint8Array(2e6)),
  ],
])("refuses an archive with the cause: %s", async (cause, zip) => {
  await expect(unzipped(zip, LIMITS)).rejects.toMatchObject({
    code: "invalid",
    message: expect.stringContaining(cause),
  });
});

it("reads a name in UTF-8 that is not marked as such, as macOS writes it", async () => {
  const zip = Buffer.from(zipSync({ "plátano.png": TEXT }));
  zip.writeUInt16LE(0, zip.lastIndexOf("PK\x01\x02") + 8);
  expect([...(await unzipped(zip)).keys()]).toEqual(["plátano.png"]);
});

it("reads no more of an archive than the file that is asked for", async () => {
  const zip = zipSync({ large: new Uint8Array(2e6), small: TEXT }, { level: 0 });
  let read = 0;
  const subarray = (start, end) => {
    read += end - start;
    return zip.subarray(start, end);
  };
  const archive = await openZip({ length: zip.length, subarray });
  expect(await archive.get("small").read()).toEqual(TEXT);
  expect(read).toBeLessThan(100_000);
});

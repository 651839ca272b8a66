import { randomBytes } from "node:crypto";
import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "../testing/fixtures";
import { FIRST_LINE, writeAside, writeBackupFile } from "./format";
import { openBackup } from "./reader";

const HEADER = {
  takenAt: "2026-01-01T00:00:00.000Z",
  migrations: [{ name: "0001_a", checksum: "a" }],
  secret: "s",
  demo: false,
};
const BATCH = { table: "T", columns: ["a", "b"], rows: [["one\u2028two\r\n", null]] };

async function written(...lines) {
  const file = join(await temporaryFolder(), "clinic.playpath");
  await writeBackupFile(file, async (append) => {
    for (const line of lines) await append(line);
  });
  return file;
}

async function read(file, passphrase) {
  const { header, batches, close } = await openBackup(file, { passphrase });
  const lines = [header];
  try {
    for await (const batch of batches) lines.push(batch);
    return lines;
  } finally {
    await close();
  }
}

it("reads what was written, from a file that only its owner can open", async () => {
  const long = { ...BATCH, rows: [["🥛".repeat(300_000), ""]] };
  const file = await written(HEADER, BATCH, long, BATCH);
  expect(await read(file)).toEqual([HEADER, BATCH, long, BATCH]);
  expect((await stat(file)).mode & 0o777).toBe(0o600);
});

it("refuses a file that is cut anywhere, changed in any byte or added to, and names it", async () => {
  const file = await written(HEADER, BATCH);
  const whole = await readFile(file);
  const spoiled = [...whole.keys()].flatMap((at) => [
    whole.subarray(0, at),
    whole.map((byte, index) => (index === at ? byte ^ 1 : byte)),
  ]);
  for (const bytes of [...spoiled, Buffer.concat([whole, Buffer.from("\n")])]) {
    await writeFile(file, bytes);
    await expect(openBackup(file)).rejects.toThrow(/clinic\.playpath is .*damaged/);
  }
});

it("tells a newer format from damage", async () => {
  const file = await written(HEADER);
  await writeFile(file, FIRST_LINE.replace("format 1", "format 2"));
  await expect(openBackup(file)).rejects.toThrow(/newer version of Playpath \(backup format 2\)/);
});

it.each([
  [[], /is not laid out as/],
  [[BATCH], /is not laid out as/],
  [[HEADER, { ...BATCH, rows: [["too few"]] }], /is not laid out as/],
])("refuses a whole file with the wrong lines (%#)", async (lines, message) => {
  await expect(read(await written(...lines))).rejects.toThrow(message);
});

it("names a folder or a missing file", async () => {
  const folder = await temporaryFolder();
  await expect(openBackup(folder)).rejects.toThrow(`${folder} is not a file.`);
  await expect(openBackup(join(folder, "absent"))).rejects.toThrow(/absent.*no such file/);
});

it("leaves the earlier file, and no other, when writing fails", async () => {
  const file = await written(HEADER, BATCH);
  const fill = async (append) => {
    await append(HEADER);
    throw new Error("disk full");
  };
  const failing = writeAside(file, (draft) => writeBackupFile(draft, fill));
  await expect(failing).rejects.toThrow("disk full");
  expect(await read(file)).toEqual([HEADER, BATCH]);
  expect(await readdir(dirname(file))).toEqual(["clinic.playpath"]);
});

it("an encrypted file opens with its passphrase alone, and only if it is whole", async () => {
  const passphrase = "correct horse battery";
  const large = { ...BATCH, rows: [[randomBytes(300_000).toString("base64"), ""]] };
  const file = join(await temporaryFolder(), "clinic.playpath");
  const fill = async (append) => {
    for (const line of [HEADER, large, BATCH]) await append(line);
  };
  await writeBackupFile(file, fill, passphrase);
  const whole = await readFile(file);
  expect(whole.toString("latin1")).toMatch(/^age-encryption\.org\/v1\n-> scrypt /);
  expect(whole.includes(FIRST_LINE)).toBe(false);

  expect(await read(file, passphrase)).toEqual([HEADER, large, BATCH]);
  await expect(read(file)).rejects.toThrow("is encrypted. Set PLAYPATH_BACKUP_PASSPHRASE");
  await expect(read(file, "another passphrase")).rejects.toThrow("is not the passphrase of");
  await writeFile(file, whole.subarray(0, -1));
  await expect(read(file, passphrase)).rejects.toThrow(/clinic\.playpath is damaged/);
}, 60_000);

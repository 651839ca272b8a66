import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { openBackup } from "@playpath/clinic/database";
import { damagedBytes, damagedJson, damagedText, fuzz } from "@playpath/game-core/fuzzing";
import { afterAll, expect, it } from "vitest";

const fixture = readFileSync(new URL("fixtures/0018.playpath", import.meta.url));
const firstLine = fixture.subarray(0, fixture.indexOf("\n") + 1);
const lines = gunzipSync(fixture.subarray(firstLine.length, -32))
  .toString()
  .split("\n")
  .filter((line, index) => line && (index === 0 || line.length < 1_000));
const sound = `${lines.join("\n")}\n`;

const folder = mkdtempSync(join(tmpdir(), "playpath-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** With a true checksum, or no damage would get past the first check. */
async function readSealed(compressed) {
  const file = join(folder, "clinic.playpath");
  const body = Buffer.concat([firstLine, compressed]);
  writeFileSync(file, Buffer.concat([body, createHash("sha256").update(body).digest()]));
  const { batches, close } = await openBackup(file);
  const read = [];
  try {
    for await (const batch of batches) read.push(batch);
    return read;
  } finally {
    await close();
  }
}

const asLines = (json) => [json].flat().map((line) => `${JSON.stringify(line)}\n`);

it.each([
  ["compression", damagedBytes(gzipSync(sound))],
  ["text", damagedText(sound).map((text) => gzipSync(text))],
  [
    "JSON",
    damagedJson(lines.map((line) => JSON.parse(line))).map((json) =>
      gzipSync(asLines(json).join("")),
    ),
  ],
])("a backup with damaged %s gives whole rows, or is refused by name", async (_part, damaged) => {
  expect(await readSealed(gzipSync(sound))).toHaveLength(lines.length - 1);
  await fuzz(damaged, 150, (compressed) =>
    readSealed(compressed).then(
      (batches) => {
        for (const { columns, rows } of batches) {
          for (const row of rows) expect(row).toHaveLength(columns.length);
        }
      },
      (error) => expect(error.message).toMatch(/clinic\.playpath (is not laid out|has no header)/),
    ),
  );
});

import fc from "fast-check";
import { expect, it } from "vitest";
import { withScratchFile } from "../../../files/heavy-work";
import { inlineValue, withoutInlineFiles } from "./board-set";

const text = fc.string({ unit: fc.constantFrom(...'ab/\\"\né🥛'), maxLength: 40 });
const value = fc
  .tuple(fc.constantFrom(0, 255, 256, 2000), text)
  .map(([length, end]) => "A".repeat(length) + end);

it("gives back every value as it was written, wherever the chunks end", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.record({ label: text, data: value, url: value }), { maxLength: 3 }),
      fc.integer({ min: 7, max: 700 }),
      fc.constantFrom(0, 2),
      (images, size, indent) =>
        withScratchFile(async (disk) => {
          const json = Buffer.from(JSON.stringify(images, null, indent).replaceAll("/", "\\/"));
          async function* chunks() {
            for (let at = 0; at < json.length; at += size) yield json.subarray(at, at + size);
          }
          const rest = Buffer.from(await withoutInlineFiles(chunks(), disk, 1e6)).toString();
          expect(rest).not.toContain("A".repeat(256));
          const restored = JSON.parse(rest).map(async ({ label, data, url }) => ({
            label,
            data: await inlineValue(data, disk),
            url: await inlineValue(url, disk),
          }));
          expect(await Promise.all(restored)).toEqual(images);
        }),
    ),
    { seed: 1, numRuns: 100 },
  ));

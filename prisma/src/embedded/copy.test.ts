import { mkdir, readdir, readFile, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "../testing/fixtures";
import { mirror } from "./copy";

it("copies again only what has changed, and drops what has gone", async () => {
  const [from, to] = [await temporaryFolder(), join(await temporaryFolder(), "copy")];
  await mkdir(join(from, "inner"));
  for (const name of ["same", "changed", "gone"]) {
    await writeFile(join(from, "inner", name), "old");
    await utimes(join(from, "inner", name), 1, 1);
  }
  await writeFile(join(from, "busy"), "old");
  const update = await mirror(from, to);
  await update({ isStill: false });

  await utimes(join(to, "inner/same"), 1, 1);
  for (const name of ["inner/changed", "inner/added", "busy"])
    await writeFile(join(from, name), "new");
  await rm(join(from, "inner/gone"));
  await update({ isStill: true });

  const names = ["busy", "inner/added", "inner/changed", "inner/same"];
  expect((await readdir(to, { recursive: true })).sort()).toEqual([...names, "inner"].sort());
  const texts = await Promise.all(names.map((name) => readFile(join(to, name), "utf8")));
  expect(texts).toEqual(["new", "new", "new", "old"]);
  expect((await stat(join(to, "inner/same"))).mtimeMs).toBe(1000);
});

import { utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { nextMessage, startProcess, temporaryFolder } from "../testing/fixtures";
import { DatabaseError } from "./database-error";
import { lockFolder } from "./folder-lock";

it("creates the folder and admits one owner at a time", async () => {
  const dir = join(await temporaryFolder(), "new", "données");
  const first = await lockFolder(dir);
  await expect(lockFolder(dir)).rejects.toStrictEqual(
    Object.assign(
      new DatabaseError(`The data folder ${dir} is in use by another instance of Playpath.`),
      { inUse: true },
    ),
  );

  await first.release();
  const second = await lockFolder(dir);
  await first.release();
  await expect(lockFolder(dir)).rejects.toThrow(/in use/);
  await second.release();
});

it("stays with a frozen owner however long, and is free the moment that owner dies", async () => {
  const dir = await temporaryFolder();
  const owner = startProcess("frozen-owner", [dir]);
  await nextMessage(owner.child);
  await utimes(join(dir, "playpath.lock"), 0, 0);
  await expect(lockFolder(dir)).rejects.toThrow(/in use/);

  await owner.kill();
  await (await lockFolder(dir)).release();
});

it("names a path that cannot be a folder", async () => {
  const file = join(await temporaryFolder(), "file");
  await writeFile(file, "");
  await expect(lockFolder(file)).rejects.toThrow(`Cannot use the data folder ${file}`);
});

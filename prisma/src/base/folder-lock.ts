/// <reference path="./fs-native-extensions.d.ts" />
import { closeSync, mkdirSync, openSync } from "node:fs";
import { join, resolve } from "node:path";
import { tryLock } from "fs-native-extensions";
import { DatabaseError, failed } from "./database-error";

/**
 * Claims a folder, creating it if need be. The operating system holds the lock, so it ends the
 * moment its owner dies and never while the owner lives. The file stays: deleting it would let
 * two processes lock two different files of the same name.
 */
export async function lockFolder(
  dir: string,
  name = "playpath",
  rival = "another instance of Playpath",
) {
  const folder = resolve(dir);
  let descriptor: number | undefined;
  const release = async () => {
    if (descriptor !== undefined) closeSync(descriptor);
    descriptor = undefined;
  };

  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    descriptor = openSync(join(folder, `${name}.lock`), "a+", 0o600);
    if (tryLock(descriptor)) return { release };
  } catch (error) {
    await release();
    throw failed(`Cannot use the data folder ${folder}`, error);
  }
  await release();
  const error = new DatabaseError(`The data folder ${folder} is in use by ${rival}.`);
  error.inUse = true;
  throw error;
}

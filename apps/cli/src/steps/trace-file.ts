import { readFile } from "node:fs/promises";
import { readTrace } from "@playpath/clinic";
import type { Result } from "@playpath/game-core";
import type { PoseSample } from "@playpath/game-core/movement";

const UNREADABLE: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "this is a folder; give a CSV file",
  EACCES: "you do not have permission to read it",
};

export async function readTraceFile(path: string): Promise<Result<PoseSample[], string>> {
  try {
    return { ok: true, value: await readTrace(await readFile(path)) };
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return { ok: false, problem: `${path}: ${UNREADABLE[code] ?? message}` };
  }
}

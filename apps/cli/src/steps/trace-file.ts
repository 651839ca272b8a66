import { readFile } from "node:fs/promises";
import type { Result } from "@playpath/game-core";
import { type PoseSample, readTrace } from "@playpath/game-core/space-walking/movement";

const UNREADABLE: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "this is a folder; give a CSV file",
  EACCES: "you do not have permission to read it",
};

/** UTF-16 shows in its byte-order mark or, without one, in the zero half of the first letter. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return "utf-8";
}

function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export async function readTraceFile(path: string): Promise<Result<PoseSample[], string>> {
  let text: string;
  try {
    text = decode(await readFile(path));
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return { ok: false, problem: `${path}: ${UNREADABLE[code] ?? message}` };
  }
  if (text.startsWith("PK\x03\x04")) {
    return { ok: false, problem: `${path}: this is a workbook or an archive; save it as CSV` };
  }
  const trace = readTrace(text);
  if (trace.ok) return trace;
  return { ok: false, problem: `${path}: line ${trace.problem.line}: ${trace.problem.cause}` };
}

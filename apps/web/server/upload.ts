import { createHash } from "node:crypto";
import {
  asHeavyStep,
  inArchiveTurn,
  isRefusal,
  Refusal,
  type ScratchFile,
  type StaffActor,
  withScratchFile,
} from "@playpath/clinic";
import { log } from "@playpath/clinic/telemetry";
import { UPLOAD_LIMITS } from "@playpath/game-core";
import type { NextRequest } from "next/server";
import { ZodError } from "zod";
import { createContext } from "./context";
import { respondOnce } from "./once";
import { statusOf } from "./trpc";

const NO_STORE = { "cache-control": "no-store" };

export const refuse = (status: number, message: string) =>
  Response.json({ message }, { status, headers: NO_STORE });

/** Of a request that is not a file. */
export const REQUEST_BYTES = UPLOAD_LIMITS.bytes;

export const tooLarge = (what = "A request", bytes: number = REQUEST_BYTES) =>
  refuse(413, `${what} can be at most ${bytes / 1e6} MB.`);

const declaresMore = ({ headers }: Request, limit: number) =>
  Number(headers.get("content-length")) > limit;

/** Null as soon as the body passes the limit, without reading the rest. */
export async function readWithin(request: Request, limit: number) {
  if (declaresMore(request, limit)) return null;
  const reader = request.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    size += read.value.byteLength;
    if (size > limit) return null;
    chunks.push(read.value);
  }
  return Buffer.concat(chunks);
}

/** Answers a route outside tRPC for unlocked staff only, with a refusal's own status and message. */
export async function answerStaff(
  request: NextRequest,
  answer: (staff: StaffActor) => Promise<Response>,
): Promise<Response> {
  const staff = await createContext(request).findStaff();
  if (!staff) return refuse(401, "Sign in to continue.");
  if (staff.kind !== "staff") return refuse(401, "Enter your password to unlock the staff pages.");
  try {
    return await answer(staff);
  } catch (error) {
    if (isRefusal(error)) return refuse(statusOf(error), error.message);
    if (error instanceof ZodError) {
      return refuse(400, error.issues.map(({ message }) => message).join(". "));
    }
    log.error({ err: error }, "A file could not be received or sent");
    return refuse(500, "Something went wrong on the server. Try again.");
  }
}

/** What Next gives a handler after the request. */
export interface Route {
  readonly params: Promise<Record<string, string>>;
}

interface Upload {
  /** Begins the sentence that names the limit: "A roster". */
  readonly what: string;
  readonly maxBytes: number;
  /** Throws a refusal for staff who may not send this, before any of it is read. */
  readonly admit?: (staff: StaffActor) => void;
}

/** The request's body is one file, which waits on disk. What `receive` returns is sent as JSON. */
function receiveInTurn(
  request: NextRequest,
  { what, maxBytes, admit }: Upload,
  inTurn: typeof asHeavyStep,
  receive: (staff: StaffActor, file: ScratchFile) => Promise<unknown>,
): Promise<Response> {
  async function answer(staff: StaffActor, file: ScratchFile) {
    const body = await spool(request, file, maxBytes);
    if (body === "too_large") return tooLarge(what, maxBytes);
    if (body === "broken_off") return refuse(400, "The file stopped arriving. Send it again.");
    const respond = async () =>
      Response.json((await receive(staff, file)) ?? null, { headers: NO_STORE });
    // The receipt is taken in turn too, so that a repeat waits here and then finds the answer.
    return inTurn(async () =>
      request.signal.aborted
        ? refuse(400, "The sender left before its turn.")
        : respondOnce(request, body, async () => staff, respond),
    );
  }

  return answerStaff(request, async (staff) => {
    // Another site can post a form with the browser's cookies, but not with this type.
    if (request.headers.get("content-type") !== "application/octet-stream") {
      return refuse(415, "Send the file as application/octet-stream.");
    }
    admit?.(staff);
    if (declaresMore(request, maxBytes)) return tooLarge(what, maxBytes);
    return withPlace(staff.id, () => withScratchFile((file) => answer(staff, file)));
  });
}

/** For a file that is read whole, as one heavy step. */
export const receiveUpload = (
  request: NextRequest,
  upload: Upload,
  receive: (staff: StaffActor, bytes: Uint8Array<ArrayBuffer>) => Promise<unknown>,
) =>
  receiveInTurn(request, upload, asHeavyStep, async (staff, file) =>
    receive(staff, await file.subarray()),
  );

/** For a board or pack, which is read from disk a part at a time. */
export const receiveArchive = (
  request: NextRequest,
  upload: Upload,
  receive: (staff: StaffActor, file: ScratchFile) => Promise<unknown>,
) => receiveInTurn(request, upload, inArchiveTurn, receive);

// An upload is written to disk as it arrives, and joins the queue only when it is whole. So a slow
// sender holds up nobody, and no server's time limit on reading a request runs while it waits.

/** Of uploads that are arriving, waiting or being read. */
export const PLACES = { each: 10, inAll: 40 };
export const SILENCE_MS = 60_000;

// On the global object, so that every route's bundle shares it.
const shared = globalThis as { playpathSenders?: string[] };
shared.playpathSenders ??= [];
/** One entry for each place that is taken. */
const senders = shared.playpathSenders;

async function withPlace<T>(senderId: string, work: () => Promise<T>): Promise<T> {
  if (senders.filter((id) => id === senderId).length >= PLACES.each) {
    const waiting = `You have ${PLACES.each} files on their way already.`;
    throw new Refusal("throttled", `${waiting} Send this one when they are done.`);
  }
  if (senders.length >= PLACES.inAll) {
    throw new Refusal(
      "throttled",
      "The server is busy with other files. Try again in a few minutes.",
    );
  }
  senders.push(senderId);
  try {
    return await work();
  } finally {
    senders.splice(senders.indexOf(senderId), 1);
  }
}

/** Null if the connection is lost or falls silent. */
function nextChunk(reader: ReadableStreamDefaultReader<Uint8Array>) {
  return new Promise<ReadableStreamReadResult<Uint8Array> | null>((resolve) => {
    const silence = setTimeout(resolve, SILENCE_MS, null);
    reader
      .read()
      .then(resolve, () => resolve(null))
      .finally(() => clearTimeout(silence));
  });
}

/** Stops as soon as the body passes the limit, without reading the rest. */
export async function spool({ body }: Request, file: ScratchFile, limit: number) {
  const hash = createHash("sha256");
  const reader = body?.getReader();
  while (reader) {
    const chunk = await nextChunk(reader);
    if (!chunk) return "broken_off";
    if (chunk.done) break;
    if (file.length + chunk.value.length > limit) return "too_large";
    hash.update(chunk.value);
    await file.append(chunk.value);
  }
  return { sha256: hash.digest("hex") };
}

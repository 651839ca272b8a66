import type { StaffActor } from "@playpath/clinic";
import { log } from "@playpath/clinic/telemetry";
import type { NextRequest } from "next/server";
import { answerStaff, refuse } from "./upload";

type Chunk = string | Uint8Array;

interface Download {
  readonly fileName: string;
  readonly mediaType: string;
  /** Asked for one at a time, as fast as the client takes them. */
  readonly chunks: AsyncIterable<Chunk> | Iterable<Chunk>;
}

/** For a proxy that passes a broken connection on as a finished one. No parser accepts it. */
export const BROKEN_OFF = '\r\n"THIS FILE IS INCOMPLETE. The download failed; try again.\r\n';

function attachment(fileName: string): string {
  const ascii = fileName.replace(/[^\w .-]/g, "_");
  const exact = encodeURIComponent(fileName.replace(/\p{Surrogate}/gu, "_")).replace(
    /['()*]/g,
    "_",
  );
  return `attachment; filename="${ascii}"; filename*=UTF-8''${exact}`;
}

/** Waits for the first chunk, so that a refusal before it can still be a status. */
async function streamOf(chunks: Download["chunks"]): Promise<ReadableStream<Uint8Array>> {
  const source = (async function* () {
    for await (const chunk of chunks) if (chunk.length > 0) yield chunk;
  })();
  const first = await source.next();

  async function* all() {
    if (first.done) return;
    yield first.value;
    try {
      yield* source;
    } catch (error) {
      log.error({ err: error }, "A download failed");
      yield BROKEN_OFF;
      throw error;
    }
  }

  const pending = all();
  const encoder = new TextEncoder();
  return new ReadableStream(
    {
      // A rejection here breaks the connection, so the browser marks the download as failed.
      async pull(controller) {
        const { done, value } = await pending.next();
        if (done) controller.close();
        else controller.enqueue(typeof value === "string" ? encoder.encode(value) : value);
      },
      cancel: async () => void (await source.return()),
    },
    { highWaterMark: 0 },
  );
}

/** Streams a file to a signed-in member of staff. `prepare` decides what they may have. */
export async function serveDownload(
  request: NextRequest,
  prepare: (staff: StaffActor) => Download | Promise<Download>,
): Promise<Response> {
  const site = request.headers.get("sec-fetch-site");
  if (site === "cross-site" || site === "same-site") {
    return refuse(403, "Start this download from Playpath's own pages.");
  }
  return answerStaff(request, async (staff) => {
    const { fileName, mediaType, chunks } = await prepare(staff);
    return new Response(await streamOf(chunks), {
      headers: {
        "content-type": mediaType,
        "content-disposition": attachment(fileName),
        "cache-control": "no-store",
        // Or nginx would take the whole file at once, and keep it on its own disk.
        "x-accel-buffering": "no",
      },
    });
  });
}

import { isRefusal, readContentFile } from "@playpath/clinic";
import { sha256Schema } from "@playpath/game-core/schemas";
import { createContext, type Incoming } from "@/server/context";

export async function serveContentFile(request: Incoming, sha256: string): Promise<Response> {
  const context = createContext(request);
  const actor = (await context.findDevice()) ?? (await context.findStaff());
  if (actor?.kind !== "device" && actor?.kind !== "staff") {
    return new Response("Sign in, or open a learner's link.", { status: 401 });
  }
  const notFound = () => new Response("File not found.", { status: 404 });
  if (!sha256Schema.safeParse(sha256).success) return notFound();

  try {
    const { bytes, mediaType } = await readContentFile(actor, sha256);
    return new Response(bytes, {
      headers: {
        "content-type": mediaType,
        "cache-control": "private, max-age=31536000, immutable",
        // An SVG opened on its own is a document, and must not be able to run script.
        "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
        "x-content-type-options": "nosniff",
      },
    });
  } catch (error) {
    if (isRefusal(error)) return notFound();
    throw error;
  }
}

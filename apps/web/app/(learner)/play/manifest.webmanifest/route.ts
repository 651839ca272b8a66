import { manifestOf } from "@/learner/offline/manifest";

export const dynamic = "force-static";

export const GET = () =>
  Response.json(manifestOf(), { headers: { "content-type": "application/manifest+json" } });

import { service } from "@/server/service";

export const dynamic = "force-dynamic";

export const GET = () =>
  service()
    .ping()
    .then(
      () => new Response("ok"),
      () => new Response("The database does not answer.", { status: 503 }),
    );

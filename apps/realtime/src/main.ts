import { openService } from "@playpath/clinic";
import { z } from "zod";
import { startRealtime } from "./server";

const environment = z
  .object({
    DATABASE_URL: z.string().min(1),
    PLAYPATH_SECRET: z.string().min(1),
    PUBLIC_URL: z.string().optional(),
    PLAYPATH_CLUB: z.enum(["on", "off"]).default("on"),
    PORT: z.coerce.number().int().min(0).default(0),
  })
  .parse(process.env);

const service = openService({
  databaseUrl: environment.DATABASE_URL,
  secret: environment.PLAYPATH_SECRET,
});
const realtime = await startRealtime({
  service,
  port: environment.PORT,
  publicUrl: environment.PUBLIC_URL || undefined,
  clubIsOpen: environment.PLAYPATH_CLUB === "on",
});
process.send?.({ port: realtime.port });

process.once("SIGTERM", () => {
  void realtime
    .close()
    .then(service.close)
    .finally(() => process.exit());
});

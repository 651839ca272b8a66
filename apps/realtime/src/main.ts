import { openService, serviceOptionsIn } from "@playpath/clinic";
import { DEFAULT_TOURNAMENTS, readSchedule } from "@playpath/game-core/cards/online";
import { z } from "zod";
import { startRealtime } from "./server";

const environment = z
  .object({
    PLAYPATH_SECRET: z.string().min(1),
    PUBLIC_URL: z.string().optional(),
    REDIS_URL: z.string().optional(),
    PLAYPATH_CLUB: z.enum(["on", "off"]).default("on"),
    PLAYPATH_TOURNAMENTS: z
      .string()
      .default(DEFAULT_TOURNAMENTS)
      .transform(readSchedule)
      .pipe(z.array(z.number()).readonly()),
    PORT: z.coerce.number().int().min(0).default(0),
  })
  .parse(process.env);

const service = openService(serviceOptionsIn(process.env));
const realtime = await startRealtime({
  service,
  port: environment.PORT,
  publicUrl: environment.PUBLIC_URL || undefined,
  clubIsOpen: environment.PLAYPATH_CLUB === "on",
  tournaments: environment.PLAYPATH_TOURNAMENTS,
  valkey: environment.REDIS_URL
    ? { url: environment.REDIS_URL, secret: environment.PLAYPATH_SECRET }
    : undefined,
});
process.send?.({ port: realtime.port });

process.once("SIGTERM", () => {
  void realtime
    .close()
    .then(service.close)
    .finally(() => process.exit());
});

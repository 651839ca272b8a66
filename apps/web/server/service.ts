import { openService, type Service, serviceOptionsIn } from "@playpath/clinic";
import { z } from "zod";
import { linkAddress } from "@/shared/links/address";

const optional = z
  .string()
  .optional()
  .transform((value) => value || undefined);

const schema = z.object({
  PLAYPATH_SECRET: z.string().min(1),
  PLAYPATH_HOST: z.string().default("127.0.0.1"),
  PUBLIC_URL: optional,
  SMTP_URL: optional,
  OIDC_ISSUER: optional,
  OIDC_CLIENT_ID: optional,
  OIDC_CLIENT_SECRET: optional,
  OIDC_NAME: optional,
  PLAYPATH_CLUB: z.enum(["on", "off"]).default("on"),
});

/** Set by the launcher. It is read on use, because a build runs without it. */
export const environment = () => schema.parse(process.env);

/** Where a link that is made for this request leads, and whether other devices can open it. */
export function linkOrigin(requestOrigin: string) {
  const { PUBLIC_URL: publicUrl, PLAYPATH_HOST: listenHost } = environment();
  return linkAddress({ publicUrl, listenHost, requestOrigin });
}

// On the global object, so that every route's bundle, and every hot reload, shares one pool.
const shared = globalThis as { playpathService?: Service };

export function service(): Service {
  shared.playpathService ??= openService(serviceOptionsIn(process.env));
  return shared.playpathService;
}

import { LANE_HEADER, type Lane } from "@playpath/clinic/club-traffic";
import { DEVICE_HEADER, PLAYER_HEADER } from "@playpath/game-core";
import { BACKGROUND_HEADER } from "@/shared/api/request-keys";
import { service } from "./service";
import { type Cookies, latestSignInIdIn, signInIdIn } from "./sign-in-cookie";

export interface Incoming {
  readonly headers: Pick<Headers, "get">;
  readonly cookies: Cookies;
}

function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: Promise<T> | undefined;
  return () => {
    loaded ??= load();
    return loaded;
  };
}

/** Who is asking. The launcher overwrites the forwarded headers, so they can be believed. */
export function createContext({ headers, cookies }: Incoming) {
  const host = headers.get("x-forwarded-host") ?? headers.get("host") ?? "localhost";
  return {
    origin: `${headers.get("x-forwarded-proto") ?? "http"}://${host}`,
    visitor: service().visitor(headers.get("x-forwarded-for") ?? "unknown"),
    lane: headers.get(LANE_HEADER) as Lane | null,
    isBackground: headers.get(BACKGROUND_HEADER) !== null,
    findStaff: once(async () => {
      const signInId = await signInIdIn(cookies);
      return signInId ? service().staff(signInId) : null;
    }),
    latestSignInId: () => latestSignInIdIn(cookies),
    findPlayer: once(async () => {
      const credential = headers.get(PLAYER_HEADER);
      return credential ? service().player(credential) : null;
    }),
    findDevice: once(async () => {
      const credential = headers.get(DEVICE_HEADER);
      return credential ? service().device(credential) : null;
    }),
  };
}

export type Context = ReturnType<typeof createContext>;

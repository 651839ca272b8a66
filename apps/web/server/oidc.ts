import { isRefusal, signInByProvider, signOut } from "@playpath/clinic";
import { log } from "@playpath/clinic/telemetry";
import type { OAuthConfig } from "next-auth/providers/oauth";
import { z } from "zod";
import type { Context } from "./context";
import { environment } from "./environment";

const PATIENCE_MS = 10_000;

const claimsSchema = z.object({
  iss: z.string(),
  sub: z.string(),
  email: z.string().nullish(),
  // Some providers send the word.
  email_verified: z
    .unknown()
    .optional()
    .transform((said) => said === true || said === "true"),
});

/** What the sign-in button calls the provider. Null when there is none. */
export function providerName(): string | null {
  const { OIDC_ISSUER, OIDC_NAME } = environment();
  return OIDC_ISSUER ? (OIDC_NAME ?? new URL(OIDC_ISSUER).hostname) : null;
}

export function oidcProviders(): OAuthConfig<{ sub: string }>[] {
  const { OIDC_ISSUER, OIDC_CLIENT_ID, OIDC_CLIENT_SECRET } = environment();
  const name = providerName();
  if (!OIDC_ISSUER || !name) return [];
  return [
    {
      id: "oidc",
      name,
      type: "oauth",
      wellKnown: `${OIDC_ISSUER.replace(/\/$/, "")}/.well-known/openid-configuration`,
      clientId: OIDC_CLIENT_ID,
      clientSecret: OIDC_CLIENT_SECRET,
      httpOptions: { timeout: PATIENCE_MS },
      // Without the prompt, a learner who holds a locked device would be let straight through.
      authorization: { params: { scope: "openid email", prompt: "login" } },
      checks: ["pkce", "state", "nonce"],
      idToken: true,
      userinfo: {
        // A provider may keep the address out of the ID token.
        async request({ client, tokens }) {
          const tokenSet = tokens as Exclude<Parameters<typeof client.userinfo>[0], string>;
          const claims = tokenSet.claims();
          if (claims.email && claims.email_verified !== undefined) return claims;
          return { ...(await client.userinfo(tokenSet)), iss: claims.iss };
        },
      },
      profile: ({ sub }) => ({ id: sub }),
    },
  ];
}

/** The id of a new sign-in, which takes the place of this browser's last. Null for a stranger. */
export async function admitByProvider(context: Context, profile: unknown): Promise<string | null> {
  const { iss, sub, email, email_verified } = claimsSchema.parse(profile);
  const verifiedEmail = (email_verified && email) || undefined;
  try {
    const identity = { issuer: iss, subject: sub, verifiedEmail };
    const { signInId } = await signInByProvider(context.visitor, identity);
    const last = await context.findStaff();
    if (last) await signOut(last);
    return signInId;
  } catch (error) {
    if (isRefusal(error)) return null;
    log.error({ err: error }, "A sign-in failed");
    throw new Error("Unavailable");
  }
}

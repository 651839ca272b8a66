import { type ProvidedIdentity, signInByProvider, signOut } from "@playpath/clinic";
import { log } from "@playpath/clinic/telemetry";
import type { OAuthConfig } from "next-auth/providers/oauth";
import { z } from "zod";
import type { Context } from "./context";
import { environment, service } from "./service";

const PATIENCE_MS = 10_000;
const CLOCK_DRIFT_MS = 60_000;
const GOOGLE = "https://accounts.google.com";

/** Some providers send the word, or a digit. */
const yes = z
  .unknown()
  .optional()
  .transform((said) => /^(true|1)$/i.test(`${said}`));

const claimsSchema = z.object({
  iss: z.string(),
  sub: z.string(),
  auth_time: z.number().optional().catch(undefined),
  email: z.string().nullish(),
  email_verified: yes,
  /** Microsoft Entra's word that the owner of the address's domain is verified. */
  xms_edov: yes,
  /** The Google Workspace domain that manages the account. */
  hd: z.string().nullish(),
});

function identityIn(profile: unknown): ProvidedIdentity {
  const { iss, sub, auth_time, email, email_verified, xms_edov, hd } = claimsSchema.parse(profile);
  // Anyone may once have made a Google account with a work address, and keep it after leaving.
  const isAuthority = iss !== GOOGLE || Boolean(hd) || /@gmail\.com$/i.test(email ?? "");
  const provedMs = (auth_time ?? Number.NaN) * 1000;
  return {
    issuer: iss,
    subject: sub,
    verifiedEmail: ((email_verified || xms_edov) && isAuthority && email) || undefined,
    provedAt: provedMs < service().now().getTime() + CLOCK_DRIFT_MS ? new Date(provedMs) : null,
  };
}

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
      authorization: {
        // A provider may ignore any of these, so only the `auth_time` that comes back is believed.
        params: {
          scope: "openid email",
          prompt: "login",
          max_age: 0,
          claims: { id_token: { auth_time: { essential: true } } },
        },
      },
      checks: ["pkce", "state", "nonce"],
      idToken: true,
      userinfo: {
        // A provider may keep the address out of the ID token.
        async request({ client, tokens }) {
          const tokenSet = tokens as Exclude<Parameters<typeof client.userinfo>[0], string>;
          const claims = tokenSet.claims();
          const isJudged = "email_verified" in claims || "xms_edov" in claims;
          if (claims.email && isJudged) return claims;
          const { email, email_verified } = await client.userinfo(tokenSet);
          return { ...claims, email, email_verified, xms_edov: undefined };
        },
      },
      profile: ({ sub }) => ({ id: sub }),
    },
  ];
}

const ERRORS = { stranger: "AccessDenied", stale: "Stale", taken: "Taken" } as const;

/** A new sign-in, which takes the place of this browser's last, or the page that says why not. */
export async function admitByProvider(
  context: Context,
  profile: unknown,
): Promise<{ signInId: string } | { page: string }> {
  try {
    const current = await context.findStaff();
    const browser = { currentId: current?.signInId, latestId: context.latestSignInId() };
    const outcome = await signInByProvider(context.visitor, identityIn(profile), browser);
    if ("refused" in outcome) return { page: `/sign-in?error=${ERRORS[outcome.refused]}` };
    if (current) await signOut(current);
    return outcome;
  } catch (error) {
    log.error({ err: error }, "A sign-in failed");
    throw new Error("Unavailable");
  }
}

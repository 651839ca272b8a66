import { beginSignIn, isRefusal, SIGN_IN_SECONDS, signOut } from "@playpath/clinic";
import { signInInput } from "@playpath/clinic/inputs";
import { log } from "@playpath/clinic/telemetry";
import type { CookieOption, NextAuthOptions } from "next-auth";
import CredentialsProvider from "next-auth/providers/credentials";
import { type Context, cookieName, cookieSecret, LATEST_SIGN_IN } from "./context";
import { admitByProvider, oidcProviders } from "./oidc";
import { service } from "./service";

/** What the sign-in form gets as `error`. Wrong details give next-auth's "CredentialsSignin". */
type SignInFailure = "Throttled" | "Unavailable";

async function authorize({ visitor }: Context, credentials: unknown) {
  const given = signInInput.safeParse(credentials);
  if (!given.success) return null;
  try {
    return { id: (await beginSignIn(visitor, given.data)).signInId };
  } catch (error) {
    if (isRefusal(error) && error.code !== "throttled") return null;
    if (!isRefusal(error)) log.error({ err: error }, "A sign-in failed");
    const failure: SignInFailure = isRefusal(error) ? "Throttled" : "Unavailable";
    throw new Error(failure);
  }
}

/** The cookies of the answer. */
interface Jar {
  set(name: string, value: string, options: CookieOption["options"]): unknown;
}

export function authOptions(context: Context, jar: Jar): NextAuthOptions {
  const secure = context.origin.startsWith("https:");
  const cookie = (use: string) => ({
    name: cookieName(use),
    options: { httpOnly: true, sameSite: "lax", path: "/", secure } as const,
  });
  return {
    secret: cookieSecret(),
    session: { strategy: "jwt", maxAge: SIGN_IN_SECONDS },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    // Its own would print the provider's answers, which name the person.
    logger: {
      error: (code, about) =>
        log.warn(
          { code, err: about instanceof Error ? about : about.error },
          "A sign-in was not accepted",
        ),
      warn: (code) => log.debug({ code }, "next-auth gave advice"),
      debug: () => {},
    },
    cookies: {
      sessionToken: cookie("sign-in"),
      csrfToken: cookie("csrf"),
      callbackUrl: cookie("callback"),
      pkceCodeVerifier: cookie("pkce"),
      state: cookie("state"),
      nonce: cookie("nonce"),
    },
    providers: [
      CredentialsProvider({
        credentials: { email: {}, password: {} },
        authorize: (credentials) => authorize(context, credentials),
      }),
      ...oidcProviders(),
    ],
    callbacks: {
      async signIn({ account, profile, user }) {
        if (account?.type !== "oauth") return true;
        const outcome = await admitByProvider(context, profile);
        if ("page" in outcome) return outcome.page;
        // The user's id becomes the cookie's subject, as it does after a password.
        user.id = outcome.signInId;
        return true;
      },
    },
    events: {
      signIn({ user }) {
        const { name, options } = cookie(LATEST_SIGN_IN.use);
        jar.set(name, user.id, { ...options, maxAge: LATEST_SIGN_IN.seconds });
      },
      async signOut({ token }) {
        const staff = token.sub ? await service().staff(token.sub) : null;
        if (staff) await signOut(staff);
      },
    },
  };
}

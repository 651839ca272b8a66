import { isLoopback, urlIn } from "../base/addresses";
import { CommandError, mustBe } from "../base/errors";

const ANY_TENANT = /^\/(common|organizations|consumers)(\/|$)/i;

export interface MailSettings {
  url: string;
  /** Unset, it is `playpath@` and the host name in the links. */
  from: string | undefined;
}

export interface OidcSettings {
  issuer: string;
  clientId: string;
  clientSecret: string;
  name: string | undefined;
}

export function readMail({ SMTP_URL, SMTP_FROM }: NodeJS.ProcessEnv): MailSettings | undefined {
  if (!SMTP_URL) return undefined;
  const url = urlIn(SMTP_URL);
  // The value is not repeated: it may hold a password.
  if (!url?.hostname || !["smtp:", "smtps:"].includes(url.protocol)) {
    throw new CommandError("SMTP_URL must look like smtps://user:password@mail.example.org.");
  }
  if (SMTP_FROM && !/^(.*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/.test(SMTP_FROM)) {
    throw mustBe("SMTP_FROM", "an email address", SMTP_FROM);
  }
  return { url: SMTP_URL, from: SMTP_FROM || undefined };
}

/** How mail is sent, once the address that its links lead to is known. */
export const mailFrom = (mail: MailSettings | undefined, origin: string) =>
  mail && {
    smtpUrl: mail.url,
    from: mail.from ?? `Playpath <playpath@${new URL(origin).hostname}>`,
    origin,
  };

export function readOidc(env: NodeJS.ProcessEnv): OidcSettings | undefined {
  const { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret } = env;
  if (!issuer && !clientId && !clientSecret) return undefined;
  if (!issuer || !clientId || !clientSecret) {
    const missing = ["OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET"].filter(
      (name) => !env[name],
    );
    throw new CommandError(`OpenID Connect also needs ${missing.join(" and ")}.`);
  }
  const url = urlIn(issuer);
  if (url?.protocol !== "https:" && !(url?.protocol === "http:" && isLoopback(url.hostname))) {
    throw new CommandError("OIDC_ISSUER must be an https address, such as https://id.example.org.");
  }
  if (url.hostname === "login.microsoftonline.com" && ANY_TENANT.test(url.pathname)) {
    throw new CommandError(
      "OIDC_ISSUER must name your own tenant, as https://login.microsoftonline.com/<tenant id>/v2.0, or any Microsoft account could answer.",
    );
  }
  return { issuer, clientId, clientSecret, name: env.OIDC_NAME || undefined };
}

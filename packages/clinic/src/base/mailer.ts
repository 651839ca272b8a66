import { isolate } from "@playpath/game-core";
import { log } from "../telemetry/log";

export interface MailSettings {
  /** As in `smtps://user:password@mail.example.org`. */
  readonly smtpUrl: string;
  readonly from: string;
  /** The origin of the links in a message. It is the operator's, never a caller's. */
  readonly origin: string;
}

/** Plain text only, so that nothing a user typed can become markup. */
export interface Message {
  readonly to: string;
  readonly subject: string;
  readonly text: string;
}

export const letterTo = (
  { name, email }: { name: string; email: string },
  subject: string,
  ...paragraphs: string[]
): Message => ({
  to: email,
  subject,
  text: [`Hello ${isolate(name)},`, ...paragraphs].join("\n\n"),
});

/** An admin is waiting, and has the link to copy if this runs out. */
const PATIENCE_MS = 10_000;

export function createMailer({ smtpUrl, from, origin }: MailSettings) {
  return {
    origin,
    /** Whether the mail server took the message. A failure is logged, without the message. */
    async send({ to, subject, text }: Message): Promise<boolean> {
      try {
        const { createTransport } = await import("nodemailer");
        await createTransport({
          url: smtpUrl,
          dnsTimeout: PATIENCE_MS,
          connectionTimeout: PATIENCE_MS,
          greetingTimeout: PATIENCE_MS,
          socketTimeout: PATIENCE_MS,
        }).sendMail({ from, to: { name: "", address: to }, subject, text });
        return true;
      } catch (error) {
        // The server's own words would quote the address.
        const smtpStatus = Number(Object(error).responseCode) || undefined;
        log.error({ err: error, smtpStatus }, "An email could not be sent");
        return false;
      }
    },
  };
}
export type Mailer = ReturnType<typeof createMailer>;

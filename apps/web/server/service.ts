import { openService, type Service } from "@playpath/clinic";
import { environment } from "./environment";

// On the global object, so that every route's bundle, and every hot reload, shares one pool.
const shared = globalThis as { playpathService?: Service };

function mailSettings() {
  const { SMTP_URL: smtpUrl, SMTP_FROM: from, PLAYPATH_ORIGIN: origin } = environment();
  return smtpUrl && from && origin ? { smtpUrl, from, origin } : undefined;
}

export function service(): Service {
  if (!shared.playpathService) {
    const { DATABASE_URL, PLAYPATH_DATABASE, PLAYPATH_SECRET, PLAYPATH_SETUP_TOKEN } =
      environment();
    shared.playpathService = openService({
      databaseUrl: DATABASE_URL,
      secret: PLAYPATH_SECRET,
      setupToken: PLAYPATH_SETUP_TOKEN,
      isEmbedded: PLAYPATH_DATABASE === "embedded",
      mail: mailSettings(),
    });
  }
  return shared.playpathService;
}

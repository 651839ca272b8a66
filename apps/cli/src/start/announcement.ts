import type { ListeningUrls } from "./addresses";
import type { Settings } from "./settings";

interface Started {
  urls: ListeningUrls;
  setupToken: string | undefined;
  demoLines: string[];
}

export function announcement(settings: Settings, { urls, setupToken, demoLines }: Started): string {
  const { publicUrl, dataDir, databaseUrl, club, only } = settings;
  const paragraphs = [
    [
      `Playpath is running at ${urls.local}`,
      ...(publicUrl
        ? [`Public address: ${publicUrl}`]
        : urls.network.map((url) => `From other devices: ${url}`)),
      ...(only ? [`Service: ${only} only`] : []),
      ...(club && only !== "realtime"
        ? ["The SET Club: /club, with no sign-in (--no-club switches it off)"]
        : []),
      ...(only ? [] : [`Data folder: ${dataDir}`]),
      ...(databaseUrl ? ["Database: the PostgreSQL server in DATABASE_URL"] : []),
    ],
    setupToken
      ? [
          "Other devices can reach this server, so creating the clinic needs this token.",
          `Set-up token: ${setupToken}`,
        ]
      : [],
    demoLines,
    ["Press Ctrl-C to stop."],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => `\n${lines.join("\n")}`)
    .join("\n");
}

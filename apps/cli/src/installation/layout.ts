import { join } from "node:path";

/** How to run one service with Node. */
export interface Program {
  args: string[];
  cwd?: string;
  /** Sends "change" when the program has been rebuilt and should restart. */
  changes?: EventTarget;
}

export const SERVICE_NAMES = ["web", "realtime"] as const;

export type ServiceName = (typeof SERVICE_NAMES)[number];

export type Programs = Record<ServiceName, Program>;

/** The copy of Playpath that is running. A package keeps the layout of a checkout. */
export interface Installation {
  root: string;
  version: string;
  /** Builds the services, in a checkout. */
  prepareServices?: () => Promise<void>;
  /** Programs that reload on change, to run instead of the built ones. */
  development?: () => Programs;
}

export function layout({ root }: Installation) {
  const programs: Programs = {
    web: { args: [join(root, "apps/web/dist/apps/web/server.js")] },
    realtime: { args: [join(root, "apps/realtime/dist/main.js")] },
  };
  return {
    contentDir: join(root, "content"),
    migrationsDir: join(root, "prisma/migrations"),
    webManifest: join(root, "apps/web/dist/apps/web/manifest.json"),
    programs,
  };
}

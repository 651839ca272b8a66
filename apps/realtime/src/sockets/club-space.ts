import { type Growth, noSpace, type Operator, readClubSpace } from "@playpath/clinic";
import { gauge } from "@playpath/clinic/telemetry";
import { repeat } from "../base/repeat";
import type { Channels } from "./channels";
import type { ClubTraffic } from "./club-traffic";

const LOOK_MS = 1_000;

/** Follows how full the Club is, so that no claim has to ask, and tells its players. */
export async function watchClubSpace({ club }: Channels, operator: Operator) {
  let space = await readClubSpace(operator);
  let isFull = !space.allows("play");

  gauge({
    name: "playpath_club_storage_bytes",
    help: "What the Club stores, and the most that it may",
    labelNames: ["kind"],
    collect() {
      this.set({ kind: "used" }, space.usedBytes);
      this.set({ kind: "ceiling" }, space.ceilingBytes);
    },
  });
  club.on("connection", (socket) => isFull && socket.emit("full", true));
  const stop = repeat("Measuring the Club", LOOK_MS, async () => {
    space = await readClubSpace(operator);
    const wasFull = isFull;
    isFull = !space.allows("play");
    if (isFull !== wasFull) club.local.emit("full", isFull);
  });

  return {
    stop,
    allows: (growth: Growth) => space.allows(growth),
    require(growth: Growth): void {
      if (!space.allows(growth)) throw noSpace();
    },
  };
}

/** All that the Club's work is held to. */
export type ClubBounds = ClubTraffic & { space: Awaited<ReturnType<typeof watchClubSpace>> };

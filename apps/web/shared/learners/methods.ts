import type { AccessMethod } from "@playpath/game-core";

export const scans = (method: AccessMethod) => method === "auto_scan" || method === "step_scan";

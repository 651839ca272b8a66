export { refreshSummaries } from "./events";
export { excludePlaySession, listPlaySessions, readPlaySession } from "./play-sessions";
export { simulateSitting } from "./simulated-device";
export * from "./uploads";

export { excludePlaySession, listPlaySessions, readPlaySession } from "./play-sessions";
export { simulateSitting } from "./simulated-device";
export { refreshSummaries } from "./summaries";
export * from "./uploads";

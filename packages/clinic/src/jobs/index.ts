export * from "./backups";
export { type JobHandlers, runDueJobs, startJobs } from "./worker";

export * from "./backups";
export { type JobHandlers, startJobs } from "./worker";

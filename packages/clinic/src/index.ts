// Each domain lists in its own index what the apps may call.
export * from "./auth";
export * from "./base";
export * from "./caseload";
export * from "./club";
export * from "./content";
export * from "./files";
export * from "./jobs";
export * from "./learners";
export * from "./live/supervision";
export * from "./outcomes";
export * from "./play";
export * from "./privacy";
export * from "./programs";
export * from "./recording";
export * from "./rooms";
export { openService, type Service, serviceOptionsIn } from "./service";
export * from "./staff";

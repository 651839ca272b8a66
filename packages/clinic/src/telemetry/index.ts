export * from "./log";
export * from "./metrics";

/** In which the web app tells the launcher the procedures that a request called. */
export const PROCEDURES_HEADER = "x-playpath-procedures";

export { CSV_TYPE, csvHeader, csvRow } from "./csv";
export { asHeavyStep, inArchiveTurn, type ScratchFile, withScratchFile } from "./heavy-work";
export { jsonExcess } from "./json-size";
export { readTrace } from "./traces/read-trace";

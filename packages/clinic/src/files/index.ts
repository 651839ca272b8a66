export { type ScratchFile, withScratchFile } from "./bytes";
export { CSV_TYPE, csvHeader, csvRow } from "./csv";
export { asHeavyStep, inArchiveTurn } from "./heavy-work";
export { jsonExcess } from "./json-size";
export { readTrace } from "./traces/read-trace";

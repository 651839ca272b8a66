export { CAMPAIGN, type Stage, stageAt } from "./campaign";
export type { CardBackKey, Cosmetic, TableKey } from "./cosmetics";
export { CARD_BACKS, TABLES } from "./cosmetics";
export * from "./daily";
export * from "./modes";
export * from "./names";
export * from "./record";
export * from "./results";
export * from "./tutorial";

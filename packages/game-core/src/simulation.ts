export { simulateDaily } from "./club/simulate-daily";
export * from "./engine/play/simulate";
export * from "./kits/cards/match/simulate";
export * from "./kits/language/simulated-learners";

export * from "./concepts/simulated-learners";
export * from "./play/simulate";
export { simulateDaily } from "./set/club/simulate-daily";
export * from "./set/match/simulate";
export * from "./set/therapy/simulated-learners";
export * from "./space-walking/simulated-walker";

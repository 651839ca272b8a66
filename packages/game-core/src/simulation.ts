export * from "./concepts/simulated-learners";
export * from "./play/simulate";
export * from "./set/match/simulate";
export * from "./space-walking/simulated-walker";
export * from "./set/therapy/simulated-learners";

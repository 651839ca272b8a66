export * from "./concepts/simulated-learners";
export * from "./play/simulate";

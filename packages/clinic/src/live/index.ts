export * from "./presence";
export * from "./supervision";

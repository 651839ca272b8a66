export type * from "../pose";

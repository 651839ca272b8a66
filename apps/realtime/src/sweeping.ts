import { type Operator, sweep } from "@playpath/clinic";
import { repeat } from "./repeat";

const SWEEP_MS = 5 * 60_000;

export const keepSweeping = (operator: Operator) =>
  repeat("Applying retention", SWEEP_MS, () => sweep(operator));

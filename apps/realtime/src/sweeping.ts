import { mailConcerns, type Operator, sweep } from "@playpath/clinic";
import { repeat } from "./repeat";

const SWEEP_MS = 5 * 60_000;
const CONCERN_MAIL_MS = 5_000;

export const keepSweeping = (operator: Operator) =>
  repeat("Applying retention", SWEEP_MS, () => sweep(operator));

export const keepMailingConcerns = (operator: Operator) =>
  repeat("Emailing concerns", CONCERN_MAIL_MS, () => mailConcerns(operator));

export { clubLimitsIn } from "./club-limits";
export { prepareQueues } from "./job-queue";
export { mailSettingsIn } from "./mailer";
export { isRefusal, Refusal, type RefusalCode } from "./refusal";

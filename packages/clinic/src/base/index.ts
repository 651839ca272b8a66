export { prepareQueues } from "./job-queue";
export { isRefusal, Refusal, type RefusalCode } from "./refusal";

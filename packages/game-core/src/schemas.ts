export * from "./activities/registry";
export type { ActivityContract } from "./engine/contract";
export * from "./engine/play/live-schema";
export {
  accessProfileSchema,
  contactSchema,
  envelopeSchema,
  headerSchema,
  instantSchema,
} from "./engine/play/record-schema";
export * from "./engine/value-schemas";
export { nameSchema, textSchema } from "./engine/value-schemas";
export { roomCommandSchema } from "./kits/cards/online/action-schema";
export { shownSchema } from "./kits/language/brief-schema";
export { briefSchema } from "./kits/language/contract";
export { conceptSettingsSchema } from "./kits/language/schemas";

import type { ClinicActor } from "../auth/actor";
import type { UploadInput } from "./inputs";

export interface Delivery {
  readonly actor: ClinicActor;
  readonly learnerId: string;
  readonly upload: UploadInput;
  readonly receivedAt: Date;
}

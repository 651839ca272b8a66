import { sha256Schema } from "@playpath/game-core/schemas";
import { z } from "zod";

export const askFor = (field: string) =>
  `Send "${field}", as you last read it, so that a colleague's change is not overwritten`;

/** For the field in which a save says what it was made from, so that it overwrites no colleague's. */
export const seen = <Output, Input>(field: string, value: z.ZodType<Output, Input>) =>
  z.custom<Input>((given) => given !== undefined, askFor(field)).pipe(value);

export const seenVersion = seen("version", sha256Schema);
export const seenRevision = seen("revision", z.int());

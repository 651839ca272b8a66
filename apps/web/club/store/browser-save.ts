import { createSave } from "./save";

export const save = createSave(() => localStorage);

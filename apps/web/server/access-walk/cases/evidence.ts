import { byId } from "../callers";

export const cases = {
  "evidence.get": byId(),
  "history.replay": byId(),
};

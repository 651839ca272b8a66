import { ANY_STAFF } from "../callers";

export const cases = {
  "content.library": [ANY_STAFF],
};

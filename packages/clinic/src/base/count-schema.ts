import { z } from "zod";

export const upTo = (max: number) => {
  const message = `Enter a whole number from 1 to ${max}`;
  return z.int(message).min(1, message).max(max, message);
};

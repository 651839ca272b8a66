import { z } from "zod";

export const EARLIEST_BIRTH_DATE = "1900-01-01";

/** Today where the day begins first, 14 hours ahead of UTC. */
export const latestBirthDate = (now: Date) =>
  new Date(now.getTime() + 14 * 60 * 60 * 1000).toISOString().slice(0, 10);

export const birthDateSchema = z
  .string()
  .refine((date) => date === "" || z.iso.date().safeParse(date).success, {
    error: "Enter a whole date, or none",
    abort: true,
  })
  .refine((date) => date === "" || date >= EARLIEST_BIRTH_DATE, "Enter a year from 1900 on")
  .refine((date) => date <= latestBirthDate(new Date()), "A date of birth cannot be in the future");

export const storedDate = (date: string) => (date ? new Date(`${date}T00:00:00Z`) : null);

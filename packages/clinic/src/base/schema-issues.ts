import type { z } from "zod";

/** A line for each issue, led by where it is. */
export const describeIssues = (error: z.ZodError): string[] =>
  error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join(".")}: ${message}` : message,
  );

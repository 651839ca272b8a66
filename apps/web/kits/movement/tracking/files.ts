import type { TrackerFiles } from "./protocol";

/** Fixed when the page is built, so that a page never runs the worker of another build. */
export function trackerFiles(): TrackerFiles {
  const listed = process.env.NEXT_PUBLIC_TRACKER_FILES;
  if (!listed) throw new Error("The head tracker was not built. Use npm run dev or npm run build.");
  return JSON.parse(listed);
}

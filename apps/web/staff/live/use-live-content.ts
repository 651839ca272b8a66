import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/shared/api/trpc";
import type { Feed } from "./feeds";

/** The releases that the device is playing from. A release never changes. */
export function useLiveContent({ learnerId, scene }: Feed) {
  const { activity, language } = scene;
  const settings = scene.settings as Record<string, unknown>;
  const input = { learnerId, activity, language, settings, releases: [...scene.releases] };
  return useQuery(
    useTRPC().live.content.queryOptions(input, { staleTime: Number.POSITIVE_INFINITY }),
  );
}

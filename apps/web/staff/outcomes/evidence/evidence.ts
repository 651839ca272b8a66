import { guaranteed } from "@playpath/game-core";
import { useFormatter, useTranslations } from "next-intl";
import type { Outputs } from "@/shared/api/trpc";
import { type Facets, inOneLine } from "@/shared/outcomes/wording";
import { useActivityWords } from "../use-activity-words";

export type Evidence = Outputs["evidence"]["get"];
export type Series = Evidence["series"][number];
export type Point = Series["points"][number];
type Described = Omit<Point, "changes">;
export type Calendar = Evidence["calendar"];

export interface EvidenceProps {
  evidence: Evidence;
}

export function useWording({ labels, assignments }: Evidence) {
  const t = useTranslations("results");
  const format = useFormatter();
  const words = useActivityWords(labels);
  const facets = (point: Described): Facets => words.facets(point.activity, point);

  function assignment(id: string | null): string {
    const found = guaranteed(
      assignments.find((one) => one.id === id),
      "an assignment",
    );
    return found.removed ? `${words.titleOf(found)} ${t("removed")}` : words.titleOf(found);
  }

  return {
    ...words,
    facets,
    assignment,
    conditions: (point: Described) => inOneLine(facets(point)),
    // A day is already the learner's own, so no time zone may shift it.
    day: (
      day: string,
      options: Partial<Record<"weekday" | "month", "long" | "short" | "narrow">> &
        Partial<Record<"day" | "year", "numeric">>,
    ) => format.dateTime(new Date(day), { ...options, timeZone: "UTC" }),
  };
}

export type Wording = ReturnType<typeof useWording>;

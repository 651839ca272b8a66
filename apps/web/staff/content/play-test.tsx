"use client";

import type { ActivityKey } from "@playpath/game-core/schemas";
import { notFound } from "next/navigation";
import { ACTIVITIES } from "@/activities/registry";

export function PlayTestScreen({ activity }: { activity: ActivityKey }) {
  const PlayTest = ACTIVITIES[activity].PlayTest ?? notFound();
  return <PlayTest />;
}

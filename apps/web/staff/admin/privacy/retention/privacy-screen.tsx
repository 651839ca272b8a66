"use client";

import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/shared/api/trpc";
import { Loaded } from "@/shared/staff-pages/loaded";
import { ErasureRequests } from "./erasure-requests";
import { RetentionCard } from "./retention-card";

export function PrivacyScreen() {
  const retention = useQuery(useTRPC().privacy.retention.queryOptions());
  return (
    <div className="grid items-start gap-6 lg:grid-cols-2">
      <Loaded query={retention}>{(saved) => <RetentionCard saved={saved} />}</Loaded>
      <ErasureRequests />
    </div>
  );
}

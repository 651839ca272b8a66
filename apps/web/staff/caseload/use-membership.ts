import { isolate } from "@playpath/game-core";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useAction } from "@/shared/forms/saving";
import type { LearnerGroup } from "./view";

/** Adds learners to a group or takes them out, and offers to undo it. */
export function useMembership(groups: readonly LearnerGroup[]) {
  const t = useTranslations("caseload.groups");
  return useAction(useTRPC().caseload.setMembership, {
    done({ length: count }, { groupId, member }) {
      const name = groups.find(({ id }) => id === groupId)?.name ?? "";
      return t(member ? "joined" : "left", { count, name: isolate(name) });
    },
    undo: (learnerIds, { groupId, member }) =>
      learnerIds.length > 0 ? { groupId, learnerIds, member: !member } : undefined,
  });
}

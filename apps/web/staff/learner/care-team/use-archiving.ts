import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useAction } from "@/shared/forms/saving";

/** Archives or restores learners, and offers to undo it. */
export function useArchiving(onDone?: () => void) {
  const t = useTranslations("caseload.archive");
  return useAction(useTRPC().caseload.setArchived, {
    done: ({ length: count }, { archived }) => t(archived ? "done" : "restored", { count }),
    undo: (learnerIds, { archived }) =>
      learnerIds.length > 0 ? { learnerIds, archived: !archived } : undefined,
    onSuccess: onDone,
  });
}

import type { ReleaseKind } from "@playpath/game-core";
import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useTRPC } from "@/shared/api/trpc";
import { useLanguageName } from "@/shared/content/library";
import { draftPath } from "../paths";

export interface Named {
  readonly kind: ReleaseKind;
  readonly key: string;
}

/** The clinic's drafts, and what is in review or withdrawn. */
export const useStudio = () => useQuery(useTRPC().studio.overview.queryOptions()).data;

export function useDraftName() {
  const languageName = useLanguageName();
  return ({ kind, key, label }: Named & { label: string }) =>
    kind === "locale" ? languageName(key) : label;
}

/** The options of a change that starts a draft, and then opens it. */
export function useOpeningDraft() {
  const router = useRouter();
  return {
    staysPending: true,
    onSuccess: ({ draftId }: { draftId: string }) => router.push(draftPath(draftId)),
  };
}

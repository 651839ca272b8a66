import { useMutation } from "@tanstack/react-query";
import { signOut } from "next-auth/react";
import { forgetUnsavedNotes } from "@/features/notes/unsaved";
import { useFailureToast } from "@/features/shell/failure";
import { drawCurtain } from "./curtain";

export function useSignOut() {
  return useMutation({
    mutationFn: () => signOut({ redirect: false }),
    meta: { leavesPage: true },
    onSuccess() {
      forgetUnsavedNotes();
      drawCurtain("/sign-in");
    },
    onError: useFailureToast(),
  });
}

import { useMutation } from "@tanstack/react-query";
import { signOut } from "next-auth/react";
import { useFailureToast } from "@/shared/staff-pages/failure";
import { forgetUnsavedNotes } from "@/staff/outcomes/notes/unsaved";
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

import { useMutation } from "@tanstack/react-query";
import { signOut } from "next-auth/react";
import { useFailureToast } from "@/shared/staff-pages/failure";
import { forgetUnsavedNotes } from "@/shared/staff-pages/unsaved-notes";
import { lockAndLeave } from "./screen-lock";

export function useSignOut() {
  return useMutation({
    mutationFn: () => signOut({ redirect: false }),
    meta: { leavesPage: true },
    onSuccess() {
      forgetUnsavedNotes();
      lockAndLeave("/sign-in");
    },
    onError: useFailureToast(),
  });
}

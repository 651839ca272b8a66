import { useMutation } from "@tanstack/react-query";
import { signOut } from "next-auth/react";
import { useFailureToast } from "@/features/shell/failure";
import { drawCurtain } from "./curtain";

export function useSignOut() {
  return useMutation({
    mutationFn: () => signOut({ redirect: false }),
    meta: { leavesPage: true },
    onSuccess: () => drawCurtain("/sign-in"),
    onError: useFailureToast(),
  });
}

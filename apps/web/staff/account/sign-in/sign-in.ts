import { useMutation } from "@tanstack/react-query";
import { getProviders, signIn, signOut } from "next-auth/react";
import { useEffect } from "react";
import { useFailureToast } from "@/shared/staff-pages/load-states";
import { forgetUnsavedNotes } from "@/shared/staff-pages/unsaved-notes";

type SignInOutcome = "signed_in" | "mismatch" | "throttled" | "unavailable";

export async function startSignIn(details: {
  email: string;
  password: string;
}): Promise<SignInOutcome> {
  // When the server cannot be reached, `signIn` leaves the page, and what was typed goes with it.
  if (!(await getProviders())) return "unavailable";
  const answer = await signIn("credentials", { ...details, redirect: false });
  if (answer?.error === "CredentialsSignin") return "mismatch";
  if (answer?.error === "Throttled") return "throttled";
  return answer?.ok && !answer.error ? "signed_in" : "unavailable";
}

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

// The server refuses a locked sign-in, but a tab that is already open, or one that Back restores,
// still shows what it had loaded. The screen lock hides such a page and has the server judge it again.

const LOCKED_AT = "playpath.curtain";
const RETURN_TO = "playpath.return-to";

/** A browser may forbid storage. A stale tab then leaves at its next request, which is refused. */
function ifAllowed<T>(access: () => T): T | null {
  try {
    return access();
  } catch {
    return null;
  }
}

const lastLocked = () => ifAllowed(() => localStorage.getItem(LOCKED_AT));

function hidePage(): void {
  document.body.hidden = true;
}

/** Call once the sign-in has been locked or ended. */
export function lockAndLeave(destination: string): void {
  hidePage();
  ifAllowed(() => localStorage.setItem(LOCKED_AT, `${Date.now()}`));
  window.location.assign(destination);
}

/** Where this tab was when it was locked, so that unlocking can go back there. */
export const returnPath = () => ifAllowed(() => sessionStorage.getItem(RETURN_TO)) ?? "/";

export function useScreenLock(): void {
  useEffect(() => {
    const lockedAtLoad = lastLocked();
    const listening = new AbortController();
    const { signal } = listening;

    function check() {
      if (lastLocked() === lockedAtLoad) return;
      hidePage();
      window.location.reload();
    }
    function leave() {
      hidePage();
      ifAllowed(() => sessionStorage.setItem(RETURN_TO, window.location.pathname));
    }

    window.addEventListener("storage", check, { signal });
    // A tablet freezes its background tabs, which then miss the storage event.
    document.addEventListener("visibilitychange", () => document.hidden || check(), { signal });
    window.addEventListener("pagehide", leave, { signal });
    window.addEventListener("pageshow", (event) => event.persisted && window.location.reload(), {
      signal,
    });
    return () => listening.abort();
  }, []);
}

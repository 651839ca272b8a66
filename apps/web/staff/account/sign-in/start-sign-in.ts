import { getProviders, signIn } from "next-auth/react";

export type SignInOutcome = "signed_in" | "mismatch" | "throttled" | "unavailable";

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

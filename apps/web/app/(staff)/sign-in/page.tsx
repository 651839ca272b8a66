import { redirect } from "next/navigation";
import { providerName } from "@/server/oidc";
import {
  isClubOpen,
  requireSignInState,
  type SignInState,
  signInState,
} from "@/server/page-access";
import { SignInScreen } from "@/staff/account/sign-in/sign-in-screen";
import { type Address, pageTitle } from "@/staff/shell/page";

const BEGAN_AT: Partial<Record<SignInState, string>> = { locked: "/unlock", signed_in: "/account" };

export const generateMetadata = pageTitle((t) => t("signIn.title"));

export default async function SignInPage({ searchParams }: Address<"error">) {
  // Every failure at the provider comes back here, and is shown on the page that it began at.
  const { error } = await searchParams;
  const began = error && BEGAN_AT[await signInState()];
  if (began) redirect(`${began}?${new URLSearchParams({ error })}`);
  await requireSignInState("signed_out");
  return <SignInScreen clubIsOpen={await isClubOpen()} provider={providerName()} />;
}

import { isClubOpen } from "@/features/club/switch";
import { pageTitle } from "@/features/shell/page-title";
import { requireStanding } from "@/features/shell/require-standing";
import { SignInScreen } from "@/features/sign-in/sign-in-screen";
import { providerName } from "@/server/oidc";

export const generateMetadata = pageTitle((t) => t("signIn.title"));

export default async function SignInPage() {
  await requireStanding("signed_out");
  return <SignInScreen clubIsOpen={await isClubOpen()} provider={providerName()} />;
}

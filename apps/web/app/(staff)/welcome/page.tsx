import { connection } from "next/server";
import { providerName } from "@/server/oidc";
import { WelcomeScreen } from "@/staff/account/sign-in/password-screens";
import { pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("signIn.welcome.title"));

export default async function WelcomePage() {
  // The provider is named in the environment, which a build does not have.
  await connection();
  return <WelcomeScreen provider={providerName()} />;
}

import { requireSignInState } from "@/server/page-access";
import { CodeScreen } from "@/staff/account/sign-in/authenticator-screens";
import { pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("signIn.code.title"));

export default async function CodePage() {
  await requireSignInState("needs_code");
  return <CodeScreen />;
}

import { requireSignInState } from "@/server/page-access";
import { SetupScreen } from "@/staff/account/sign-in/setup-screen";
import { pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("setup.title"));

export default async function SetupPage() {
  await requireSignInState("needs_setup");
  return <SetupScreen />;
}

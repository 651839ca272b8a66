import { hasPassword } from "@playpath/clinic";
import { providerName } from "@/server/oidc";
import { pageContext, requireSignInState } from "@/server/page-access";
import { UnlockScreen } from "@/staff/account/sign-in/sign-in-screen";
import { pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("signIn.unlock.title"));

export default async function UnlockPage() {
  await requireSignInState("locked");
  const staff = await (await pageContext()).findStaff();
  return (
    <UnlockScreen
      provider={providerName()}
      hasPassword={staff !== null && (await hasPassword(staff))}
    />
  );
}

import { hasPassword } from "@playpath/clinic";
import { providerName } from "@/server/oidc";
import { pageContext } from "@/server/page-context";
import { requireStanding } from "@/server/require-standing";
import { UnlockScreen } from "@/staff/account/sign-in/unlock-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("signIn.unlock.title"));

export default async function UnlockPage() {
  await requireStanding("locked");
  const staff = await (await pageContext()).findStaff();
  return (
    <UnlockScreen
      provider={providerName()}
      hasPassword={staff !== null && (await hasPassword(staff))}
    />
  );
}

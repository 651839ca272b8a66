import { hasPassword } from "@playpath/clinic";
import { providerName } from "@/server/oidc";
import { pageContext } from "@/server/page-context";
import { requireStanding } from "@/server/require-standing";
import { pageTitle } from "@/staff/shell/page-title";
import { UnlockScreen } from "@/staff/sign-in/unlock-screen";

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

import { pageTitle } from "@/features/shell/page-title";
import { requireStanding } from "@/features/shell/require-standing";
import { UnlockScreen } from "@/features/sign-in/unlock-screen";
import { providerName } from "@/server/oidc";

export const generateMetadata = pageTitle((t) => t("signIn.unlock.title"));

export default async function UnlockPage() {
  await requireStanding("locked");
  return <UnlockScreen provider={providerName()} />;
}

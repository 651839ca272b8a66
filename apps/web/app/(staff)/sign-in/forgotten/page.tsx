import { requireSignInState } from "@/server/page-access";
import { environment } from "@/server/service";
import { ForgottenScreen } from "@/staff/account/sign-in/password-screens";
import { pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("signIn.forgotten.title"));

export default async function ForgottenPage() {
  await requireSignInState("signed_out");
  return <ForgottenScreen sendsEmail={environment().SMTP_URL !== undefined} />;
}

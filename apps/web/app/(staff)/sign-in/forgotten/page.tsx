import { pageTitle } from "@/features/shell/page-title";
import { requireStanding } from "@/features/shell/require-standing";
import { ForgottenScreen } from "@/features/sign-in/forgotten-screen";
import { environment } from "@/server/environment";

export const generateMetadata = pageTitle((t) => t("signIn.forgotten.title"));

export default async function ForgottenPage() {
  await requireStanding("signed_out");
  return <ForgottenScreen sendsEmail={environment().SMTP_URL !== undefined} />;
}

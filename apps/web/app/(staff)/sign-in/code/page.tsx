import { requireStanding } from "@/server/require-standing";
import { pageTitle } from "@/staff/shell/page-title";
import { CodeScreen } from "@/staff/sign-in/code-screen";

export const generateMetadata = pageTitle((t) => t("signIn.code.title"));

export default async function CodePage() {
  await requireStanding("needs_code");
  return <CodeScreen />;
}

import { pageTitle } from "@/features/shell/page-title";
import { requireStanding } from "@/features/shell/require-standing";
import { CodeScreen } from "@/features/sign-in/code-screen";

export const generateMetadata = pageTitle((t) => t("signIn.code.title"));

export default async function CodePage() {
  await requireStanding("needs_code");
  return <CodeScreen />;
}

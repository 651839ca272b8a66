import { pageTitle } from "@/features/shell/page-title";
import { WelcomeScreen } from "@/features/sign-in/welcome-screen";

export const generateMetadata = pageTitle((t) => t("signIn.welcome.title"));

export default function WelcomePage() {
  return <WelcomeScreen />;
}

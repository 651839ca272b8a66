import { CardSheetScreen } from "@/staff/learner/links/card-sheet-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("caseload.cards.title"));

export default function CardSheetPage() {
  return <CardSheetScreen />;
}

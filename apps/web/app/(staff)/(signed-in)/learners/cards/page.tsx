import { CardSheetScreen } from "@/features/links/card-sheet-screen";
import { pageTitle } from "@/features/shell/page-title";

export const generateMetadata = pageTitle((t) => t("caseload.cards.title"));

export default function CardSheetPage() {
  return <CardSheetScreen />;
}

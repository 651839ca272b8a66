import { EvidenceScreen } from "@/staff/outcomes/evidence/evidence-screen";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("evidence.title"));
export default pageOf(EvidenceScreen);

import { TemplateScreen } from "@/staff/programs/templates/template-screens";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("templates.page"));
export default pageOf(TemplateScreen);

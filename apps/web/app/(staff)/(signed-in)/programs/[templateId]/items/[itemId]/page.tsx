import { ItemScreen } from "@/staff/programs/templates/item-screens";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("templates.editItem"));

export default async function ItemPage({
  params,
}: {
  params: Promise<{ templateId: string; itemId: string }>;
}) {
  return <ItemScreen {...(await params)} />;
}

import { pageTitle } from "@/staff/shell/page-title";
import { ItemScreen } from "@/staff/templates/item-screens";

export const generateMetadata = pageTitle((t) => t("templates.editItem"));

export default async function ItemPage({
  params,
}: {
  params: Promise<{ templateId: string; itemId: string }>;
}) {
  return <ItemScreen {...(await params)} />;
}

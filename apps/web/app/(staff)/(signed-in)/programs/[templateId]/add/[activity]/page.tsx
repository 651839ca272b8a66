import { ACTIVITY_KEYS } from "@playpath/game-core/schemas";
import { notFound } from "next/navigation";
import { NewItemScreen } from "@/staff/programs/templates/item-screens";
import { pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("templates.addSubmit"));

export default async function NewItemPage({
  params,
}: {
  params: Promise<{ templateId: string; activity: string }>;
}) {
  const { templateId, activity: asked } = await params;
  const activity = ACTIVITY_KEYS.find((key) => key === asked) ?? notFound();
  return <NewItemScreen templateId={templateId} activity={activity} />;
}

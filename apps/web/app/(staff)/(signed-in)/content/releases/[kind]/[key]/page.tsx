import { lineageInput } from "@playpath/clinic/inputs";
import { notFound } from "next/navigation";
import { ReleasesScreen } from "@/staff/content/releases/releases-screen";
import { type Address, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("releases.title"));

export default async function ReleasesPage({ params }: Address<never>) {
  const named = lineageInput.safeParse(await params).data ?? notFound();
  return <ReleasesScreen named={named} />;
}

import { ACTIVITY_KEYS } from "@playpath/game-core/schemas";
import { notFound } from "next/navigation";
import { playTestSlug } from "@/kits/movement/play-test/address";
import { PlayTestScreen } from "@/staff/content/play-test";
import { pageTitle } from "@/staff/shell/page";

interface PlayTestPageProps {
  params: Promise<{ activity: string }>;
}

async function activityOf({ params }: PlayTestPageProps) {
  const { activity } = await params;
  return ACTIVITY_KEYS.find((key) => playTestSlug(key) === activity) ?? notFound();
}

export async function generateMetadata(props: PlayTestPageProps) {
  const activity = await activityOf(props);
  return pageTitle((t) => t("playTest.title", { name: t(`${activity}.name`) }))();
}

export default async function PlayTestPage(props: PlayTestPageProps) {
  return <PlayTestScreen activity={await activityOf(props)} />;
}

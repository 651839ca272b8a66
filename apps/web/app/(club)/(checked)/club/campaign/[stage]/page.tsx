import { CAMPAIGN } from "@playpath/game-core/set/club";
import { notFound } from "next/navigation";
import { StageScreen } from "@/features/club/campaign/stage-screen";
import { ClubFrame } from "@/features/club/frame/club-frame";
import { titled } from "@/features/club/frame/titled";

export const metadata = titled((club) => club.campaign.stageTitle);

export default async function StagePage({ params }: { params: Promise<{ stage: string }> }) {
  const { stage } = await params;
  const found = CAMPAIGN.find(({ number }) => String(number) === stage) ?? notFound();
  return (
    <ClubFrame>
      <StageScreen number={found.number} />
    </ClubFrame>
  );
}

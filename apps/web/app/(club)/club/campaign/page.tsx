import { CampaignScreen } from "@/features/club/campaign/campaign-screen";
import { titled } from "@/features/club/frame/titled";

export const metadata = titled((club) => club.campaign.title);

export default function CampaignPage() {
  return <CampaignScreen />;
}

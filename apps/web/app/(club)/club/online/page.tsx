import { titled } from "@/features/club/frame/titled";
import { HubScreen } from "@/features/club/online/hub/hub-screen";

export const metadata = titled((club) => club.online.title);

export default function OnlinePage() {
  return <HubScreen />;
}

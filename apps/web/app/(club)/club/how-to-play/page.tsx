import { titled } from "@/features/club/frame/titled";
import { HowToPlayScreen } from "@/features/club/help/how-to-play-screen";

export const metadata = titled((club) => club.help.title);

export default function HowToPlayPage() {
  return <HowToPlayScreen />;
}

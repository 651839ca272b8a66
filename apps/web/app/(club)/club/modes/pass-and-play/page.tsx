import { titled } from "@/features/club/frame/titled";
import { PassAndPlayScreen } from "@/features/club/setup/pass-and-play-screen";

export const metadata = titled((club) => club.setup.passAndPlay.title);

export default function PassAndPlayPage() {
  return <PassAndPlayScreen />;
}

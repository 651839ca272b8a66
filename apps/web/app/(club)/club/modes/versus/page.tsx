import { titled } from "@/features/club/frame/titled";
import { VersusScreen } from "@/features/club/setup/versus-screen";

export const metadata = titled((club) => club.setup.versus.title);

export default function VersusPage() {
  return <VersusScreen />;
}

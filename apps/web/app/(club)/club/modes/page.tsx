import { titled } from "@/features/club/frame/titled";
import { ModesScreen } from "@/features/club/setup/modes-screen";

export const metadata = titled((club) => club.setup.title);

export default function ModesPage() {
  return <ModesScreen />;
}

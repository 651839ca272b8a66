import { titled } from "@/features/club/frame/titled";
import { SettingsScreen } from "@/features/club/settings/settings-screen";

export const metadata = titled((club) => club.settings.title);

export default function SettingsPage() {
  return <SettingsScreen />;
}

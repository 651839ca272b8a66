import { titled } from "@/features/club/frame/titled";
import { ProfileScreen } from "@/features/club/profile/profile-screen";

export const metadata = titled((club) => club.profile.title);

export default function ProfilePage() {
  return <ProfileScreen />;
}

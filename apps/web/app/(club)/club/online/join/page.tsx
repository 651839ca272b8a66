import { titled } from "@/features/club/frame/titled";
import { JoinScreen } from "@/features/club/online/private/join-screen";

export const metadata = titled((club) => club.online.join.title);

export default function JoinRoomPage() {
  return <JoinScreen />;
}

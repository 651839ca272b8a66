import { titled } from "@/features/club/frame/titled";
import { RoomScreen } from "@/features/club/online/room/room-screen";

export const metadata = titled((club) => club.online.room.pageTitle);

export default async function RoomPage({ params }: { params: Promise<{ roomId: string }> }) {
  return <RoomScreen roomId={(await params).roomId.toLowerCase()} />;
}

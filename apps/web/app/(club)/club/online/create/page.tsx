import { titled } from "@/features/club/frame/titled";
import { CreateScreen } from "@/features/club/online/private/create-screen";

export const metadata = titled((club) => club.online.create.title);

export default function CreateRoomPage() {
  return <CreateScreen />;
}

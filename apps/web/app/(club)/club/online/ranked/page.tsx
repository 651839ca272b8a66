import { titled } from "@/features/club/frame/titled";
import { QueueScreen } from "@/features/club/online/hub/queue-screen";

export const metadata = titled((club) => club.online.ranked.title);

export default function RankedPage() {
  return <QueueScreen queue="ranked" />;
}

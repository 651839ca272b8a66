import { titled } from "@/features/club/frame/titled";
import { QueueScreen } from "@/features/club/online/hub/queue-screen";

export const metadata = titled((club) => club.online.quick.title);

export default function QuickMatchPage() {
  return <QueueScreen queue="quick" />;
}

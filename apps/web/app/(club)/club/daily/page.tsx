import { DailyScreen } from "@/features/club/daily/daily-screen";
import { titled } from "@/features/club/frame/titled";

export const metadata = titled((club) => club.daily.title);

export default function DailyPage() {
  return <DailyScreen />;
}

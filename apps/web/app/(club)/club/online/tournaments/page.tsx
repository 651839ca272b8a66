import { titled } from "@/features/club/frame/titled";
import { TournamentsScreen } from "@/features/club/online/tournaments/tournaments-screen";

export const metadata = titled((club) => club.online.tournaments.title);

export default function TournamentsPage() {
  return <TournamentsScreen />;
}

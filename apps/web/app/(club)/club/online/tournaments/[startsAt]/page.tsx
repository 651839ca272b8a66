import { titled } from "@/features/club/frame/titled";
import { BracketScreen } from "@/features/club/online/tournaments/bracket-screen";

export const metadata = titled((club) => club.online.tournaments.bracket);

export default async function BracketPage({ params }: { params: Promise<{ startsAt: string }> }) {
  return <BracketScreen startsAt={Number((await params).startsAt)} />;
}

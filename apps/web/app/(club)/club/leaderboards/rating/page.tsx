import { titled } from "@/features/club/frame/titled";
import { LeaderboardScreen } from "@/features/club/leaderboards/leaderboard-screen";

export const metadata = titled((club) => club.leaderboards.title);

export default function RatingBoardPage() {
  return <LeaderboardScreen kind="rating" />;
}

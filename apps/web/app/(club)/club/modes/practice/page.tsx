import { titled } from "@/features/club/frame/titled";
import { PracticeScreen } from "@/features/club/setup/practice-screen";

export const metadata = titled((club) => club.setup.practice.title);

export default function PracticePage() {
  return <PracticeScreen />;
}

import { ClubFrame } from "@/features/club/frame/club-frame";
import { MissingScreen } from "@/features/club/frame/dead-ends";

export default function NotFound() {
  return (
    <ClubFrame>
      <MissingScreen />
    </ClubFrame>
  );
}

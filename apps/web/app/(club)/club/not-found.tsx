import { ClubFrame } from "@/club/frame/club-frame";
import { ClubScreens } from "@/club/screens";

export default function NotFound() {
  return (
    <ClubFrame>
      <ClubScreens />
    </ClubFrame>
  );
}

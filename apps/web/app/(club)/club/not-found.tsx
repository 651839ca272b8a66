import { ClubScreens } from "@/club/screens";
import { ClubFrame } from "./club-frame";

export default function NotFound() {
  return (
    <ClubFrame>
      <ClubScreens />
    </ClubFrame>
  );
}

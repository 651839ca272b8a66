export { ClubScreens as default } from "@/club/screens";

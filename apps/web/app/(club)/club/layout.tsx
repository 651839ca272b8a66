export { ClubFrame as default } from "@/features/club/frame/club-frame";

export { serveDraftFile as GET } from "@/features/studio/routes";

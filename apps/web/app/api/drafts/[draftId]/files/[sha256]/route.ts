export { serveDraftFile as GET } from "@/server/routes/content";

export { receivePack as POST } from "@/features/packs/routes";

export { MissingScreen as default } from "@/features/club/frame/dead-ends";

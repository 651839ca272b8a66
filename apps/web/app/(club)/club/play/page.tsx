import { titled } from "@/features/club/frame/titled";
import { PlayPage } from "@/features/club/play/play-page";

export const metadata = titled(({ play }) => play.pageTitle);

export default PlayPage;

import { titled } from "@/features/club/frame/titled";
import { TutorialPage } from "@/features/club/tutorial/tutorial-page";

export const metadata = titled(({ tutorial }) => tutorial.pageTitle);

export default TutorialPage;

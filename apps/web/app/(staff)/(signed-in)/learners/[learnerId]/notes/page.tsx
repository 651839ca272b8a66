import { NotesScreen } from "@/staff/outcomes/notes/notes-screen";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("notes.title"));
export default pageOf(NotesScreen);

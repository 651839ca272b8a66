import { NotesScreen } from "@/staff/outcomes/notes/notes-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("notes.title"));

export default async function NotesPage({ params }: { params: Promise<{ learnerId: string }> }) {
  return <NotesScreen {...(await params)} />;
}

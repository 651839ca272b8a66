import { club } from "@/messages/en/club";

export default function NotFound() {
  return (
    <main className="grid min-h-dvh place-content-center gap-2 p-6 text-center">
      <h1 className="font-bold text-3xl">{club.common.closed.title}</h1>
      <p className="text-lg text-muted">{club.common.closed.reason}</p>
    </main>
  );
}

import type { NextRequest } from "next/server";
import { serveGamesList } from "@/server/routes/games-list";

export const GET = (request: NextRequest) => serveGamesList(request);

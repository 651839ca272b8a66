import type { NextRequest } from "next/server";
import { serveGamesList } from "@/features/reviews/serve-games-list";

export const GET = (request: NextRequest) => serveGamesList(request);

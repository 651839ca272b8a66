import type { NextRequest } from "next/server";
import { serveContentFile } from "@/server/routes/content";

export const GET = async (request: NextRequest, route: { params: Promise<{ sha256: string }> }) =>
  serveContentFile(request, (await route.params).sha256);

import type { NextRequest } from "next/server";
import { serveLearnerExport } from "@/server/routes/exports";

export const GET = async (request: NextRequest, { params }: { params: Promise<unknown> }) =>
  serveLearnerExport(request, await params);

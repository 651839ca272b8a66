import type { NextRequest } from "next/server";
import { serveLearnerExport } from "@/features/privacy/downloads";

export const GET = async (request: NextRequest, { params }: { params: Promise<unknown> }) =>
  serveLearnerExport(request, await params);

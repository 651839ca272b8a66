import { exportGamesList } from "@playpath/clinic";
import type { NextRequest } from "next/server";
import { serveDownload } from "../download";

export const serveGamesList = (request: NextRequest) =>
  serveDownload(request, async (staff) => ({
    fileName: "games-list.csv",
    mediaType: "text/csv; charset=utf-8",
    chunks: [await exportGamesList(staff)],
  }));

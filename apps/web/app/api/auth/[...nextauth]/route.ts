import type { NextRequest } from "next/server";
import NextAuth from "next-auth";
import { authOptions } from "@/server/auth-options";
import { createContext } from "@/server/context";

const handler = (request: NextRequest, route: { params: Promise<{ nextauth: string[] }> }) =>
  NextAuth(request, route, authOptions(createContext(request)));

export { handler as GET, handler as POST };

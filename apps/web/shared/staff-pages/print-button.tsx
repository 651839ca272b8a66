import { Button } from "@playpath/ui";
import { Printer } from "lucide-react";

export const PrintButton = (props: { isDisabled?: boolean; children: string }) => (
  <Button {...props} variant="primary" icon={Printer} onPress={() => window.print()} />
);
